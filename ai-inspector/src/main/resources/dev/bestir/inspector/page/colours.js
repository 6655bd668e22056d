// Gives each archetype, goal or tier a colour, which it keeps while the page is open.
import { words } from './widgets.js';

const COLOURS = 12;
const given = { archetype: new Map(), goal: new Map(), tier: new Map([['FULL', 0], ['REDUCED', 1], ['BACKGROUND', 4]]) };

/** Returns the name of a CSS variable. */
export function colourOf(row, by) {
  if (!row[by]) return '--none';
  if (!given[by].has(row[by])) given[by].set(row[by], given[by].size % COLOURS);
  return `--c${given[by].get(row[by])}`;
}

export function groupOf(row, by) {
  if (!row.archetype) return 'not an agent';
  return by === 'tier' ? words(row.tier) : row[by] || 'no goal';
}
