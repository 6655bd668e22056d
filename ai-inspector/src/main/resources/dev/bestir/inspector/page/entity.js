// The panel of something that isn't an agent: a site, a player, or an agent that has gone.
import { h } from './dom.js';
import { timeline } from './timeline.js';
import { button, part, title, when } from './widgets.js';

const MOST_NEARBY = 8;

export function entityPanel({ row, at, timeline: decisions }, { frame, cameFrom }) {
  const faults = frame.faults.filter(fault => fault.entity === row.entity);
  const wasAgent = decisions.length > 0 || faults.length > 0;
  const nearby = at && frame.map ? nearest(at, frame.map.dots) : [];
  return [
    h('div.head.plain',
      h('h2', title(row), row.name !== null && h('span.soft', `#${row.entity}`)),
      h('p.doing', standing(wasAgent, at, row.name !== null)),
      cameFrom && button('link', 'back', '', `Back to ${cameFrom}`)),
    h('div',
      nearby.length > 0 && part('Nearest agents', h('ul', nearby.map(dot =>
        h('li', button('link', 'select', dot.row.entity, title(dot.row)), ' ', h('span.note', dot.row.goal))))),
      faults.length > 0 && part('Faults', faults.map(fault => h('p', fault.cause, ' ', h('span.note', when(fault.time, frame.now))))),
      decisions.length > 0 && timeline(decisions, frame.now)),
  ];
}

function standing(wasAgent, at, named) {
  if (wasAgent) return 'This agent has died or left the engine.';
  if (at) return `This isn’t an agent. It is on the map at ${Math.floor(at.x)}, ${Math.floor(at.y)}.`;
  return named ? 'This isn’t an agent, and it isn’t on the map.' : 'No agent has this id. It may have died or left, or be a thing with no place on the map.';
}

function nearest(at, dots) {
  const distance = dot => Math.hypot(dot.x - at.x, dot.y - at.y);
  return dots.filter(dot => dot.row.archetype).sort((one, other) => distance(one) - distance(other)).slice(0, MOST_NEARBY);
}
