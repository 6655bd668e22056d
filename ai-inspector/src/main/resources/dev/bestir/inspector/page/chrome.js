// What surrounds the panels: the clock, controls, notices and the map's tools.
import { colourOf, groupOf } from './colours.js';
import { h } from './dom.js';
import { button, choice, count, swatch, timeOfDay } from './widgets.js';

const SPEEDS = [0.25, 0.5, 1, 2, 5, 10, 30, 100];
const MOST_GROUPS = 14;

export function clock({ day, hour, costs }) {
  return [h('span', { title: `Day ${day} of the host’s calendar` }, timeOfDay(hour)), ' · tick ', h('span', { id: 'tick' }, count(costs.ticks))];
}

export function controls({ update, frame }) {
  const { loop, reload, paused, speed } = update.controls;
  const speeds = [...new Set([...SPEEDS, speed])].sort((one, other) => one - other);
  return [
    loop && [
      paused ? button('button.on', 'command', 'resume', 'Resume') : button('button', 'command', 'pause', 'Pause'),
      button('button', 'command', 'step', 'Step'),
      choice('speed', 'Speed', speeds.map(each => [each, `${each}×`]), speed),
    ],
    reload && button('button', 'command', 'reload', 'Reload profiles'),
    frame?.reload?.problems.length > 0 && button('pill.bad', 'showReload', '', 'Profiles refused'),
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
