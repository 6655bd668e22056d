// Holds the page's state, talks to the server, and redraws on every change.
import { agentPanel, FactHistory } from './agent.js';
import { clock, controls, legend, mapTools, notices, roster } from './chrome.js';
import { h, render } from './dom.js';
import { CostHistory, enginePage } from './engine.js';
import { MapView } from './map.js';
import { tabs } from './widgets.js';

const byId = id => document.getElementById(id);
const address = new URLSearchParams(location.hash.slice(1));

const state = {
  zone: address.get('engine') ?? '',
  selected: /^-?\d+$/.test(address.get('agent')) ? address.get('agent') : null,
  toReveal: true,
  page: 'Agents',
  tab: 'Why',
  opened: new Set(),
  history: new FactHistory(),
  costs: new CostHistory(),
  update: null,
  frame: null,
  problem: 'Connecting…',
  refusal: '',
  dismissedReload: 0,
};

const map = new MapView(document.querySelector('canvas'), { moved: sendView, picked: pickOnMap });

async function post(path, fields) {
  const body = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null));
  const response = await fetch(path, { method: 'POST', body });
  if (!response.ok) throw new Error(await response.text());
}

// One view is on its way at a time, so that they arrive in order and a drag sends few.
let sending = false;
let stale = false;

async function sendView() {
  stale = true;
  if (sending || !state.update) return;
  sending = true;
  while (stale) {
    stale = false;
    const { zone, selected, update } = state;
    // A view that is lost is sent again when the stream reconnects.
    await post('view', { viewer: update.viewer, zone, selected, query: byId('search').value, ...map.area() }).catch(() => {});
  }
  sending = false;
}

async function command(name, fields = {}) {
  state.refusal = '';
  await post('command', { command: name, zone: state.zone, entity: state.selected, ...fields })
    .catch(error => { state.refusal = error.message; });
  draw();
}

function select(entity) {
  if (entity !== state.selected) state.history = new FactHistory();
  Object.assign(state, { selected: entity, toReveal: true, page: 'Agents' });
  history.replaceState(null, '', `#${new URLSearchParams({ engine: state.zone, ...(entity && { agent: entity }) })}`);
  sendView();
}

function pickOnMap(entity) {
  select(entity);
  draw();
}

function showZone(zone) {
  Object.assign(state, { zone, costs: new CostHistory(), dismissedReload: 0 });
  const { page } = state;
  select(null);
  state.page = page;
  map.fit();
}

const actions = {
  select,
  command,
  zone: showZone,
  page: page => { state.page = page; },
  tab: tab => { state.tab = tab; },
  toggle: key => state.opened.delete(key) || state.opened.add(key),
  speed: speed => command('speed', { speed }),
  pursue: (goal, menu) => {
    menu.value = '';
    if (goal) command('pursue', { goal });
  },
  colour: by => { map.colourBy = by; },
  follow: () => { map.following = !map.following; },
  fit: () => map.fit(),
  zoom: factor => map.zoom(+factor),
  dismissRefusal: () => { state.refusal = ''; },
  dismissReload: () => { state.dismissedReload = state.frame.reload.number; },
};

function receive(update) {
  const reconnected = update.viewer !== state.update?.viewer;
  Object.assign(state, { update, problem: update.problem });
  if (!update.zones.includes(state.zone)) {
    if (state.zone) showZone(update.zone);
    else state.zone = update.zone;
  }
  if (reconnected) sendView();
  if (update.frame && update.zone === state.zone && update.view.selected === state.selected) accept(update.frame);
  draw();
}

function accept(frame) {
  const { reload, selected } = frame;
  if (reload && !reload.problems.length && reload.number !== state.frame?.reload?.number) {
    if (!state.frame) state.dismissedReload = reload.number;
    setTimeout(() => { state.dismissedReload = Math.max(state.dismissedReload, reload.number); }, 3000);
  }
  state.frame = frame;
  state.costs.record(frame);
  if (selected?.explanation) state.history.record(selected);
  byId('map').hidden = !frame.map;
  if (frame.map) map.show(frame.map, selected);
  if (state.toReveal && selected?.at && map.area()) {
    map.reveal(selected.at);
    state.toReveal = false;
  }
}

function draw() {
  const { update, frame, page } = state;
  const troubles = frame ? frame.stuck.length + frame.faults.length : 0;
  render(byId('notices'), notices(state));
  render(byId('pages'), tabs('page', ['Agents', 'Engine'], page, { Engine: troubles > 0 && h('span.pill.warn', troubles) }));
  byId('agents-page').hidden = page !== 'Agents';
  byId('engine-page').hidden = page !== 'Engine';
  if (!update) return;
  render(byId('controls'), controls(update.controls));
  render(byId('zone'), update.zones.map(name => h('option', { value: name }, name)));
  byId('zone').hidden = update.zones.length < 2;
  if (byId('zone').value !== state.zone && document.activeElement !== byId('zone')) byId('zone').value = state.zone;
  if (!frame) return;
  render(byId('clock'), clock(frame));
  if (page === 'Engine') {
    if (state.costs.samples.length) render(byId('engine-page'), enginePage(frame, state));
    return;
  }
  render(byId('rows'), roster(frame, state.selected, map.colourBy));
  if ((frame.selected?.row.entity ?? null) === state.selected) render(byId('agent'), agentPanel(frame.selected, state));
  render(byId('map-tools'), mapTools(map, state.selected));
  render(byId('legend'), frame.map && legend(frame.map, map.colourBy));
  map.repaint();
}

// A hidden tab lets go of its stream, and so costs the engine nothing.
let stream = null;

function connect() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource('events');
  stream.onmessage = event => receive(JSON.parse(event.data));
  stream.onerror = () => {
    state.problem = stream.readyState === EventSource.CLOSED
      ? 'The server turned this page away. It has restarted, with a new link, or 8 browsers are already watching.'
      : 'The connection is lost. Trying again…';
    draw();
  };
}

byId('zone').dataset.change = 'zone';
byId('search').addEventListener('input', sendView);
document.addEventListener('visibilitychange', connect);
document.addEventListener('click', ({ target }) => {
  const pressed = target.closest('[data-action]');
  if (!pressed) return;
  actions[pressed.dataset.action](pressed.dataset.value);
  draw();
});
document.addEventListener('change', ({ target }) => {
  actions[target.dataset.change]?.(target.value, target);
  draw();
});
connect();
draw();
