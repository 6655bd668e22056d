import { h } from './dom.js';

export const words = constant => constant.toLowerCase().replaceAll('_', ' ');
export const count = number => Math.round(number).toLocaleString('en');
export const decimal = (number, places = 2) => Number(number).toFixed(places);
export const title = row => row.name ?? `${row.archetype || 'entity'} #${row.entity}`;

export const timeOfDay = hour => [hour, (hour % 1) * 60].map(part => String(Math.floor(part)).padStart(2, '0')).join(':');
export const sentence = text => text && `${text[0].toUpperCase()}${text.slice(1)}${/[.!?]$/.test(text) ? '' : '.'}`;

export function duration(millis) {
  const seconds = Math.abs(millis) / 1000;
  if (seconds < 10) return `${seconds.toFixed(1)} s`;
  if (seconds < 120) return `${Math.round(seconds)} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export const when = (time, now) => (time > now ? `in ${duration(time - now)}` : `${duration(now - time)} ago`);

/** A button that calls the named one of main.js's actions with the value. */
export const button = (classes, action, value, ...content) =>
  h(`button.${classes}`, { 'data-action': action, 'data-value': value }, content);

export const part = (heading, content) => h('section.part', h('h3', heading), content);

export const choice = (action, label, options, chosen) =>
  h('select', { 'data-change': action, 'aria-label': label },
    options.map(([value, text]) => h('option', { value, selected: value === chosen && '' }, text)));

export const tabs = (action, names, chosen, badges = {}) =>
  names.map(name => button(name === chosen ? 'on' : '', action, name, name, badges[name]));

export const swatch = colour => h('i.swatch', { style: `background: var(${colour})` });

export const bar = share =>
  h('span.bar', h('i', { style: `width: ${Math.round(100 * Math.min(1, share || 0))}%` }));

/** Text in which each #id selects that entity. */
export const linked = text =>
  text.split(/(#-?\d+)/).map((piece, index) => (index % 2 ? button('link', 'select', piece.slice(1), piece) : piece));

export const table = (headings, rows) =>
  h('table',
    headings.length > 0 && h('thead', h('tr', headings.map(heading => h('th', heading)))),
    h('tbody', rows.map(cells => h('tr', cells.map(cell => h('td', cell))))));

/** A small chart of [time, value] points, scaled to take in zero and the least top. */
export function spark(points, leastTop = 0) {
  const values = points.map(([, value]) => value);
  const bottom = Math.min(0, ...values);
  const range = Math.max(leastTop, ...values) - bottom || 1;
  const start = points[0]?.[0];
  const length = points.at(-1)?.[0] - start || 1;
  const line = points
    .map(([time, value]) => `${decimal(100 * (time - start) / length)},${decimal(96 - 88 * (value - bottom) / range)}`)
    .join(' ');
  return h('svg.spark', { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    points.length > 1 && [h('polygon', { points: `0,100 ${line} 100,100` }), h('polyline', { points: line })]);
}
