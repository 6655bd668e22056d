// The time slider, and the view of the past that it opens: over the live page, or alone for a file.
import { legend } from './chrome.js';
import { colourOf } from './colours.js';
import { h, render } from './dom.js';
import { MapView } from './map.js';
import { count, part, swatch, timeOfDay, title } from './widgets.js';

const byId = id => document.getElementById(id);
const address = () => new URLSearchParams(location.hash.slice(1));
const live = byId('agents-page') !== null;

document.body.append(
  h('main', { id: 'past' },
    h('section', { id: 'past-roster', 'aria-label': 'Recorded agents' },
      h('input', { id: 'past-search', type: 'search', maxlength: 200, 'aria-label': 'Search the recording', placeholder: 'Name, id, archetype or goal' }),
      h('div', { id: 'past-rows' })),
    h('section', { id: 'past-map', 'aria-label': 'Recorded map' }, h('canvas'), h('div', { id: 'past-legend' })),
    h('section', { id: 'past-agent', 'aria-label': 'Selected agent, then' })),
  h('footer', { id: 'scrubber', hidden: '' },
    h('input', { id: 'slider', type: 'range', step: 1000, 'aria-label': 'Time' }),
    h('span', { id: 'slider-time' }),
    live && h('button.button', { id: 'to-live' }, 'Back to live')));

const slider = byId('slider');
const map = new MapView(byId('past-map').firstChild, { moved: load, picked: select });

/** The time on show, or null while the page is live. */
let time = null;

/** The time at the slider's right end. Its values count back from there. */
let end = 0;
let selected = null;
let fresh = false;
let toReveal = false;

async function post(path, fields) {
  const body = new URLSearchParams(Object.entries({ zone: byId('zone')?.value, ...fields }).filter(([, value]) => value !== null && value !== undefined));
  const response = await fetch(path, { method: 'POST', body }).catch(() => { throw new Error('The server has stopped.'); });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function setReach({ from, to }) {
  end = to;
  Object.assign(slider, { min: Math.floor((from - to) / 1000) * 1000, max: 0 });
  slider.value = time === null ? 0 : time - end;
}

async function poll() {
  if (time !== null || (live && document.hidden)) return;
  const reach = await post('reach', {}).catch(() => ({ on: false }));
  if (time !== null) return;
  byId('scrubber').hidden = !reach.on;
  if (!reach.on) return;
  setReach(reach);
  if (!live) return goTo(end);
  say(`Live. Drag to go back up to ${span(reach.to - reach.from)}.`);
  byId('to-live').disabled = true;
}

function goTo(wanted) {
  if (time === null) {
    selected = /^-?\d+$/.test(address().get('agent')) ? address().get('agent') : null;
    fresh = toReveal = true;
    document.body.classList.add('past');
    if (live) byId('to-live').disabled = false;
  }
  time = wanted;
  if (fresh) map.fit();
  else load();
}

function goLive() {
  time = null;
  slider.value = 0;
  document.body.classList.remove('past');
  const wanted = address();
  if (selected && selected !== wanted.get('agent')) {
    wanted.set('agent', selected);
    location.hash = wanted;
  }
  poll();
}

function select(entity) {
  selected = entity;
  toReveal = true;
  load();
}

// One request is on its way at a time, so that a drag sends few and the last one wins.
let loading = Promise.resolve();
let queued = false;

function load() {
  if (queued) return loading;
  queued = true;
  loading = loading.then(async () => {
    queued = false;
    if (time === null) return;
    const moment = await post('past', { time, selected, query: byId('past-search').value, fresh: fresh || null, ...map.area() });
    fresh = false;
    if (time !== null) show(moment);
  }).catch(error => say(error.message));
  return loading;
}

function say(text) {
  render(byId('slider-time'), text);
  slider.setAttribute('aria-valuetext', text);
}

function span(millis) {
  const seconds = Math.round(millis / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

function show(moment) {
  const { clock, rows, matches, selected: past } = moment;
  if (moment.to !== end) setReach(moment);
  say(`${span(moment.to - moment.time)} ${live ? 'back' : 'before the end'}${clock ? ` · day ${clock.day}, ${timeOfDay(clock.hour)}` : ''}`);
  render(byId('past-rows'),
    h('p.soft', matches > rows.length ? `The first ${rows.length} of ${count(matches)} agents` : `${matches} ${matches === 1 ? 'agent' : 'agents'}`),
    rows.map(row => h(`button.row.${row.entity === selected ? 'on' : ''}`, { 'data-agent': row.entity },
      swatch(colourOf(row, 'goal')),
      h('span.name', row.name ?? row.archetype),
      row.name === null && h('span.id', `#${row.entity}`),
      h('span.soft', row.tier === 'DETACHED' ? 'gone' : row.goal || 'no goal'))));
  render(byId('past-agent'), past ? panel(past, moment)
    : h('div.empty', h('h2', 'Why did it do that?'), 'Pick an agent to see what it chose, and why. Drag the slider to go back in time.'));
  byId('past-map').hidden = !moment.map;
  if (!moment.map) return;
  render(byId('past-legend'), moment.map.inView ? legend(moment.map, 'goal') : 'No position here was recorded at this time.');
  map.show(moment.map, past);
  if (toReveal && past?.at) map.reveal(past.at);
  toReveal = false;
}

const HEADINGS = {
  GOAL: ({ subject, detail }) => (subject ? `Chose ${subject}` : `Ended ${detail}`),
  CHOICE: ({ subject, detail }) => `Changed ${subject.replaceAll('_', ' ')} to ${detail || 'nobody'}`,
  SHELVED: ({ subject }) => `Shelved ${subject}`,
  FAILED: ({ subject }) => `Failed ${subject}`,
  FAULT: ({ subject }) => `Fault in ${subject}`,
  DETACHED: () => 'Left the engine',
  DIED: () => 'Died',
};

function panel({ row, at, hasLeft, decision, entries }, moment) {
  if (!row.archetype) return h('div.empty', h('h2', title(row)), 'The recording has no such agent.');
  const item = entry => h(`li.moment.${entry.time > moment.time ? 'later' : ''}.${['FAULT', 'FAILED', 'SHELVED'].includes(entry.kind) ? 'bad' : ''}`,
    h('button.link.number', { 'data-time': entry.time, title: 'Go to this moment' }, back(moment.to - entry.time)),
    h('span', h('b', HEADINGS[entry.kind](entry)), entry.why && `${entry.kind === 'GOAL' ? ', because' : ':'} ${entry.why}`));
  return [
    h('div.head.plain',
      h('h2', title(row), h('span.soft', row.name !== null && `${row.archetype} #${row.entity}`)),
      h('p', { id: 'past-why' }, hasLeft ? 'It had left the engine.' : [
        h('b', row.goal || 'No goal'),
        decision ? `, because ${decision.why}.` : '. No earlier decision is in the recording.']),
      moment.map && !at && !hasLeft && h('p.note', 'Its position wasn’t recorded then. Only agents at full detail are followed.')),
    part('Decisions, the latest first', entries.length ? h('ol', entries.map(item)) : h('p.note', 'None in the recording.')),
  ];
}

function back(millis) {
  const seconds = Math.round(millis / 1000);
  return `−${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

slider.addEventListener('input', () => goTo(end + Number(slider.value)));
byId('to-live')?.addEventListener('click', goLive);
byId('past-search').addEventListener('input', load);
byId('past-search').addEventListener('keydown', async ({ key }) => {
  if (key !== 'Enter') return;
  await load();
  byId('past-rows').querySelector('button')?.click();
});
byId('past').addEventListener('click', ({ target }) => {
  const { agent, time: wanted } = target.closest('button')?.dataset ?? {};
  if (agent) select(agent);
  if (wanted) {
    slider.value = wanted - end;
    goTo(Number(wanted));
  }
});
setInterval(poll, 1000);
poll();
