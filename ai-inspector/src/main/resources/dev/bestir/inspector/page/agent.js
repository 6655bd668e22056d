// The panel of the selected agent.
import { h } from './dom.js';
import { entityPanel } from './entity.js';
import { goalList } from './goals.js';
import { orders } from './orders.js';
import { timeline } from './timeline.js';
import { button, decimal, duration, linked, part, sentence, spark, table, tabs, title, when, words } from './widgets.js';

const MOST_SAMPLES = 400;

/** What has been seen of one agent's facts since it was selected. */
export class FactHistory {
  facts = new Map();

  /** The latest sight of it, which is still shown once it has died or left. */
  last = null;

  record(selected) {
    const { now, facts } = selected.explanation;
    this.last = selected;
    for (const { key, value, writer } of facts) {
      const seen = this.facts.get(key) ?? { value, since: now, changed: false, samples: [] };
      this.facts.set(key, seen);
      if (seen.value !== value) Object.assign(seen, { value, since: now, changed: true });
      if (writer === 'drive' && Number.isFinite(+value) && seen.samples.at(-1)?.[0] !== now) {
        seen.samples.push([now, +value]);
        if (seen.samples.length > MOST_SAMPLES) seen.samples = seen.samples.filter((_, index) => index % 2 === 0);
      }
    }
  }
}

export function agentPanel(present, state) {
  if (!present) {
    return h('div.empty', h('h2', 'Why is it doing that?'), 'Pick an agent to see its goals, its plan, and the facts behind them.');
  }
  const left = !present.explanation;
  const selected = (left && state.history.last) || present;
  const { row, explanation } = selected;
  if (!explanation) return entityPanel(present, state);
  const body = { Why: why, Facts: facts, Timeline: () => timeline(present.timeline, state.frame.now) }[state.tab];
  return [
    h('div.head',
      h('h2', title(row), h('span.soft', row.name !== null && `${row.archetype} #${row.entity} · `, `${words(row.tier)} detail`)),
      h('p.doing', left ? h('span.outcome', 'It has died or left the engine. This is the last that was seen of it.') : doing(explanation)),
      h('p.reason', !left && linked(sentence(explanation.reason))),
      !left && state.update.controls.orders && orders(selected, state),
      h('nav', tabs('tab', ['Why', 'Facts', 'Timeline'], state.tab))),
    h('div', body(selected, state)),
  ];
}

function doing({ state, goal, order, plan }) {
  if (state !== 'ACTIVE') return h('span.pill.warn', words(state));
  return [
    goal ? h('b', goal) : h('span.soft', 'No goal just now'),
    plan.length > 0 && plan[0].action.toLowerCase() !== goal.toLowerCase() && [h('span.soft', ' › '), plan[0].action],
    order && [' ', h('span.pill.warn', `ordered: ${order}`)],
  ];
}

const listed = (heading, items, item) => items.length > 0 && part(heading, h('ul', items.map(item)));

function why({ explanation, panels }, { opened, history }) {
  const { now, lastFailure } = explanation;
  const event = ({ action, reason, note, time }) =>
    h('li', `${action}: ${reason} `, h('span.note', note && [linked(note), ' · '], time > now && 'back ', time === null ? 'waiting for a change' : when(time, now)));
  return [
    part('Goals', goalList(explanation, opened)),
    listed('Plan', runs(explanation.plan), run => planStep(run, run.index, opened)),
    listed('Running tree', explanation.tree, node => treeNode(node, now)),
    listed('Drives', explanation.facts.filter(fact => fact.writer === 'drive'), fact => drive(fact, history)),
    listed('Last failure', lastFailure ? [lastFailure] : [], event),
    listed('Actions set aside', explanation.setAside, event),
    listed('Claims', explanation.claims, claim => h('li', linked(claim))),
    panels.map(panel => listed(panel.title, panel.lines, line => h('li', line))),
  ];
}

// Repeated steps become one, with their whole cost. An older recording has no repeats.
function runs(plan) {
  const found = [];
  for (let index = 0; index < plan.length; index += found.at(-1).repeats) {
    const { repeats = 1 } = plan[index];
    const cost = plan.slice(index, index + repeats).reduce((sum, step) => sum + step.cost, 0);
    found.push({ ...plan[index], index, repeats, cost });
  }
  return found;
}

function planStep(step, index, opened) {
  const key = `step ${index} ${step.action}`;
  const others = step.alternatives.length;
  return h('li.step',
    h('i', index + 1),
    h('div',
      h('b', step.action), ' ', linked(step.arguments), step.repeats > 1 && ` x ${step.repeats}`,
      step.because.map(condition => h('p.note', 'needs ', linked(condition))),
      others > 0 && h('p.note', button('link', 'toggle', key, `${others} other ${others > 1 ? 'ways' : 'way'}`)),
      opened.has(key) && step.alternatives.map(other => h('p.note', linked(other)))),
    h('span.note.number', `cost ${decimal(step.cost, 1)}`));
}

function treeNode({ depth, label, running, startedAt, wakesAt }, now) {
  const times = [startedAt !== null && `for ${duration(now - startedAt)}`, wakesAt > now && `wakes ${when(wakesAt, now)}`];
  return h(`li.node.${running ? 'running' : ''}`, { style: `padding-left: ${depth * 14}px` },
    h('i.swatch'), label, running && h('span.note', times.filter(Boolean).join(', ')));
}

function drive({ key, value }, history) {
  const samples = history.facts.get(key)?.samples ?? [];
  const top = 10 ** Math.ceil(Math.log10(Math.max(1, ...samples.map(([, level]) => level))));
  return h('li.drive', key, spark(samples, top), h('span.number', Number.isFinite(+value) ? decimal(value, top > 1 ? 1 : 2) : value));
}

function facts({ explanation: { facts: all, cells, now } }, { history }) {
  const age = key => {
    const { since, changed } = history.facts.get(key);
    return h('span.soft.number', `${changed ? '' : '> '}${duration(now - since)}`);
  };
  const rows = all.map(({ key, value, scope, writer, expiresAt }) => [
    key.split(/(?<=[_:])/).map(word => [word, h('wbr')]),
    value === 'unknown' ? h('span.soft', value) : [linked(value), expiresAt !== null && h('p.note', `expires ${when(expiresAt, now)}`)],
    h('span.soft', `${writer}, ${scope}`),
    age(key),
  ]);
  return [
    part('Facts', h('div.facts', table(['Key', 'Value', 'Writer, scope', 'Age'], rows))),
    part('Cells', h('div.facts', table([], Object.entries(cells)))),
  ];
}
