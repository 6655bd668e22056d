// Holds the page's state, talks to the server, and redraws on every change.
import { agentPanel, FactHistory } from './agent.js';
import { clock, controls, legend, mapTools, notices } from './chrome.js';
import { listen, post } from './connection.js';
import { h, render } from './dom.js';
import { CostHistory, enginePage } from './engine.js';
import { MapView } from './map.js';
import { outcomeOf } from './orders.js';
import { moveFocus, roster, rowsOf } from './roster.js';
import { tabs, title } from './widgets.js';

// The server gives away the seat of a page that has been silent for 5 s.
const HEARTBEAT_MILLIS = 1500;

const byId = id => document.getElementById(id);

const state = {
  zone: addressed().zone ?? '',
  selected: addressed().entity,
  cameFrom: null,
  toPick: false,
  goalToOrder: '',
  ordered: null,
  connected: false,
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

// One view is on its way at a time, so that they arrive in order and a drag sends few.
let sending = false;
let stale = false;
let lastSent = 0;

async function sendView() {
  stale = true;
  if (sending || !state.update) return;
  sending = true;
  while (stale) {
    stale = false;
    lastSent = performance.now();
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

function addressed() {
  const address = new URLSearchParams(location.hash.slice(1));
  return { zone: address.get('engine'), entity: /^-?\d{1,19}$/.test(address.get('agent')) ? address.get('agent') : null };
}

/** Shows an engine, and one entity of it or none. */
function show(zone, entity) {
  if (zone !== state.zone || entity !== state.selected) {
    Object.assign(state, { history: new FactHistory(), ordered: null, goalToOrder: '' });
  }
  if (zone !== state.zone) {
    Object.assign(state, { zone, costs: new CostHistory(), dismissedReload: 0 });
    map.fit();
  }
  Object.assign(state, { selected: entity, toReveal: true, cameFrom: history.state?.cameFrom });
  sendView();
}

/** Shows it as a new entry in the browser's history, so that Back returns. */
function visit(zone, entity, page = state.page) {
  if (zone !== state.zone || entity !== state.selected || page !== state.page) {
    const row = state.page === 'Agents' && state.frame?.selected?.row;
    const cameFrom = row ? title(row) : `the ${state.page} page`;
    history.replaceState({ ...history.state, zone: state.zone, page: state.page }, '');
    history.pushState({ page, cameFrom }, '', `#${new URLSearchParams({ engine: zone, ...(entity && { agent: entity }) })}`);
  }
  state.page = page;
  show(zone, entity);
}

function followAddress() {
  const { zone, entity } = addressed();
  state.page = history.state?.page ?? 'Agents';
  show(zone ?? history.state?.zone ?? state.zone, entity);
  draw();
}

function select(entity) {
  visit(state.zone, entity, 'Agents');
}

function pickOnMap(entity) {
  select(entity);
  draw();
}

/** Enter in the search box picks the first match, once the search has ended. */
function pickFirstMatch() {
  const rows = state.toPick && state.frame && !state.frame.found?.searching && rowsOf(state.frame, byId('search').value);
  if (!rows) return;
  state.toPick = false;
  if (rows.length) select(rows[0].entity);
}

const actions = {
  select,
  command,
  zone: zone => visit(zone, null),
  back: () => history.back(),
  page: page => { state.page = page; },
  tab: tab => { state.tab = tab; },
  toggle: key => state.opened.delete(key) || state.opened.add(key),
  speed: (speed, menu) => {
    menu.value = state.update.controls.speed; // The menu shows only what the server has confirmed.
    command('speed', { speed });
  },
  goalToOrder: goal => { state.goalToOrder = goal; },
  pursue: () => {
    state.ordered = { goal: state.goalToOrder, after: state.frame.selected.timeline[0]?.number ?? 0, outcome: null };
    command('pursue', { goal: state.goalToOrder });
  },
  colour: by => { map.colourBy = by; },
  follow: () => { map.following = !map.following; },
  fit: () => map.fit(),
  zoom: factor => map.zoom(+factor),
  showReload: () => { state.dismissedReload = 0; },
  dismissRefusal: () => { state.refusal = ''; },
  dismissReload: () => { state.dismissedReload = state.frame.reload.number; },
};

function receive(update) {
  const reconnected = update.viewer !== state.update?.viewer;
  Object.assign(state, { update, problem: update.problem, connected: true });
  if (!update.zones.includes(state.zone)) {
    if (state.zone) show(update.zone, null);
    else state.zone = update.zone;
  }
  if (reconnected || performance.now() - lastSent > HEARTBEAT_MILLIS) sendView();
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
  if (state.ordered) state.ordered.outcome ??= outcomeOf(state.ordered, selected.timeline);
  byId('map').hidden = !frame.map;
  if (frame.map) map.show(frame.map, selected);
  if (state.toReveal && selected?.at && map.area()) {
    map.reveal(selected.at);
    state.toReveal = false;
  }
  pickFirstMatch();
}

function draw() {
  const { update, frame, page } = state;
  const troubles = frame ? frame.stuckCount + frame.faults.length : 0;
  render(byId('notices'), notices(state));
  render(byId('pages'), tabs('page', ['Agents', 'Engine'], page, { Engine: troubles > 0 && h('span.pill.warn', troubles) }));
  byId('agents-page').hidden = page !== 'Agents';
  byId('engine-page').hidden = page !== 'Engine';
  if (!update) return;
  render(byId('controls'), controls(state));
  byId('controls').disabled = byId('zone').disabled = !state.connected;
  render(byId('zone'), update.zones.map(name => h('option', { value: name, selected: name === state.zone && '' }, name)));
  byId('zone').hidden = update.zones.length < 2;
  if (!frame) return;
  render(byId('clock'), clock(frame));
  if (page === 'Engine') {
    if (state.costs.samples.length) render(byId('engine-page'), enginePage(frame, state));
    return;
  }
  render(byId('rows'), roster(frame, byId('search').value, state.selected, map.colourBy));
  if ((frame.selected?.row.entity ?? null) === state.selected) render(byId('agent'), agentPanel(frame.selected, state));
  render(byId('map-tools'), mapTools(map, state.selected));
  render(byId('legend'), frame.map && legend(frame.map, map.colourBy));
  map.repaint();
}

function lose(problem) {
  Object.assign(state, { problem, connected: false, refusal: '' });
  draw();
}

byId('zone').dataset.change = 'zone';
byId('search').addEventListener('input', () => {
  state.toPick = false;
  sendView();
  draw();
});
byId('search').addEventListener('keydown', ({ key }) => {
  if (key !== 'Enter') return;
  state.toPick = true;
  pickFirstMatch();
  draw();
});
byId('roster').addEventListener('keydown', moveFocus);
window.addEventListener('popstate', followAddress);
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
listen({ received: receive, lost: lose });
draw();
