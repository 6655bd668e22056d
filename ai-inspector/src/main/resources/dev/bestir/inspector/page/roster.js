// The list of agents. It is one stop for the Tab key, and the arrow keys move within it.
import { colourOf } from './colours.js';
import { h } from './dom.js';
import { count, swatch, title } from './widgets.js';

const MOST_ROWS = 200;
const collator = new Intl.Collator('en', { numeric: true });
const byId = (one, other) => one.entity - other.entity;
const byTitle = (one, other) => collator.compare(title(one), title(other)) || byId(one, other);

/** Returns the rows in order, or null if the frame answers an earlier query. */
export function rowsOf({ found, map }, query) {
  if ((found?.query ?? '').trim() !== query.trim()) return null;
  if (found) return [...found.rows.slice(0, found.exact), ...found.rows.slice(found.exact).sort(byTitle)];
  return map.dots.map(dot => dot.row).filter(row => row.archetype).sort(byId).slice(0, MOST_ROWS).sort(byTitle);
}

export function roster(frame, query, selected, colourBy) {
  const rows = rowsOf(frame, query);
  if (!rows) return h('p.soft', 'Searching…');
  const tabStop = rows.find(row => row.entity === selected) ?? rows[0];
  return [
    h('p.soft', summary(frame.found, rows.length, frame.costs.agents)),
    rows.map(row => h(`button.row.${row.entity === selected ? 'on' : ''}`,
      { 'data-action': 'select', 'data-value': row.entity, tabindex: row === tabStop ? '0' : '-1', title: title(row) },
      swatch(colourOf(row, colourBy)),
      h('span.name', row.name ?? row.archetype),
      row.name === null && h('span.id', `#${row.entity}`),
      h('span.soft', row.goal || 'no goal'))),
  ];
}

function summary(found, shown, agents) {
  if (found?.searching) return 'Searching…';
  if (found?.query.trim()) return found.more ? `The first ${shown} that match` : `${shown} of ${count(agents)} agents match`;
  return shown === agents ? `${count(agents)} agents` : `${shown} of ${count(agents)} agents${found ? '' : ', in view'}`;
}

/** Moves the focus between the search box and the rows. */
export function moveFocus(event) {
  const stops = [...event.currentTarget.querySelectorAll('input, .row')];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  stops[stops.indexOf(event.target) + step]?.focus();
}
