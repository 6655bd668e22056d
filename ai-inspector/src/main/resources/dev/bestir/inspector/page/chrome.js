// What surrounds the panels: the clock, controls, notices, the list and the map's tools.
import { colourOf, groupOf } from './colours.js';
import { h } from './dom.js';
import { button, choice, count, swatch, title } from './widgets.js';

const SPEEDS = [0.25, 0.5, 1, 2, 5, 10, 30, 100];
const MOST_ROWS = 200;
const MOST_GROUPS = 14;
const collator = new Intl.Collator('en', { numeric: true });
const byId = (one, other) => one.entity - other.entity;

export function clock({ day, hour, costs }) {
  const time = [hour, (hour % 1) * 60].map(part => String(Math.floor(part)).padStart(2, '0')).join(':');
  return [h('span', { title: `Day ${day} of the host’s calendar` }, time), ' · tick ', h('span', { id: 'tick' }, count(costs.ticks))];
}

export function controls({ loop, reload, paused, speed }) {
  return [
    loop && [
      paused ? button('button.on', 'command', 'resume', 'Resume') : button('button', 'command', 'pause', 'Pause'),
      button('button', 'command', 'step', 'Step'),
      choice('speed', 'Speed', SPEEDS.map(each => [each, `${each}×`]), speed),
    ],
    reload && button('button', 'command', 'reload', 'Reload profiles'),
  ];
}

export function notices({ problem, refusal, frame, dismissedReload }) {
  const notice = (tone, content, dismiss) => h(`div.notice.${tone}`, h('div', content), dismiss && button('', dismiss, '', 'Dismiss'));
  const reload = frame?.reload?.number === dismissedReload ? null : frame?.reload;
  return [
    problem && notice('', problem),
    refusal && notice('bad', refusal, 'dismissRefusal'),
    frame?.errors.map(error => notice('bad', error)),
    reload && (reload.problems.length
      ? notice('bad', [
        h('b', 'The profiles weren’t reloaded. The agents carry on with the old ones.'),
        h('ul', reload.problems.map(line => h('li', line)))], 'dismissReload')
      : notice('good', 'Profiles reloaded.')),
  ];
}

export function roster({ found, map, costs }, selected, colourBy) {
  const rows = (found?.rows ?? map.dots.map(dot => dot.row).filter(row => row.archetype).sort(byId))
    .slice(0, MOST_ROWS)
    .sort((one, other) => collator.compare(title(one), title(other)) || byId(one, other));
  return [
    h('p.soft', summary(found, rows.length, costs.agents)),
    rows.map(row => button(`row.${row.entity === selected ? 'on' : ''}`, 'select', row.entity,
      swatch(colourOf(row, colourBy)), h('span', title(row)), h('span.soft', row.goal))),
  ];
}

function summary(found, shown, agents) {
  if (found?.searching) return 'Searching…';
  if (found?.query.trim()) return found.more ? `The first ${shown} that match` : `${shown} of ${count(agents)} agents match`;
  return shown === agents ? `${count(agents)} agents` : `${shown} of ${count(agents)} agents${found ? '' : ', in view'}`;
}

export function mapTools({ colourBy, following }, selected) {
  return [
    choice('colour', 'Colour', ['goal', 'archetype', 'tier'].map(by => [by, `Colour by ${by}`]), colourBy),
    selected && button(`button.${following ? 'on' : ''}`, 'follow', '', 'Follow'),
    button('button', 'fit', '', 'Show all'),
    h('button.button', { 'data-action': 'zoom', 'data-value': 1 / 1.6, 'aria-label': 'Zoom out' }, '−'),
    h('button.button', { 'data-action': 'zoom', 'data-value': 1.6, 'aria-label': 'Zoom in' }, '+'),
  ];
}

export function legend({ dots, inView }, colourBy) {
  const groups = new Map(dots.map(({ row }) => [groupOf(row, colourBy), colourOf(row, colourBy)]));
  return [
    [...groups].sort().slice(0, MOST_GROUPS).map(([name, colour]) => h('span', swatch(colour), name)),
    inView > dots.length && h('span.soft', `A sample of ${count(dots.length)} of the ${count(inView)} in view. Zoom in for all.`),
  ];
}
