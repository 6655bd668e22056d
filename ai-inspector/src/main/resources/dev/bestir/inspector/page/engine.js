// The page of the engine's costs and troubles.
import { h } from './dom.js';
import { bar, button, count, decimal, duration, spark, table, title, when, words } from './widgets.js';

const MOST_SAMPLES = 300;
const SAMPLES_AVERAGED = 25;

/** The counters of recent frames, of which differences give rates. */
export class CostHistory {
  samples = [];

  record({ now, costs }) {
    if (this.samples.at(-1)?.ticks !== costs.ticks) this.samples.push({ now, ...costs });
    if (this.samples.length > MOST_SAMPLES) this.samples.shift();
  }

  /** How much one counter has lately grown for each unit of another. */
  rate(counter, per) {
    return ratio(this.samples.at(-SAMPLES_AVERAGED) ?? this.samples[0], this.samples.at(-1), counter, per);
  }

  series(counter, per) {
    return this.samples.slice(1).map((sample, index) => [sample.ticks, ratio(this.samples[index], sample, counter, per)]);
  }
}

function ratio(from, to, counter, per) {
  const growth = read => read(to) - (from === to ? 0 : read(from));
  return growth(per) > 0 ? growth(counter) / growth(per) : 0;
}

const card = (classes, heading, ...content) => h(`section.card.${classes}`, h('h3', heading), content);
const figure = (value, unit) => h('p.figure', value, h('span.soft', unit));
const share = (name, fraction, text) => h('p.share', name, bar(fraction), h('span.number', text));
const pair = (name, text) => h('p.pair', name, h('span', text));
const agentLink = (entity, text = `#${entity}`) => button('link', 'select', entity, text);
const millis = nanos => decimal(nanos / 1e6, nanos < 1e6 ? 3 : 2);

export function enginePage(frame, { costs, opened }) {
  return h('div.cards',
    tickCard(frame.costs, costs),
    tierCard(frame.costs, costs),
    searchCard(costs),
    card('half', 'Goals that most often have no plan', shelved(frame)),
    card('half', 'Stuck agents', stuck(frame)),
    card('whole', `Faults${frame.costs.faults ? `: ${count(frame.costs.faults)}` : ''}`, faults(frame, opened)),
    frame.warnings.length > 0 && card('whole', 'Warnings about the profiles', frame.warnings.map(warning => h('p', warning))));
}

function tickCard({ phaseNanos }, history) {
  const ticks = sample => sample.ticks;
  const total = history.rate(sample => sample.tickNanos, ticks);
  const phases = Object.keys(phaseNanos).map(phase => [phase, history.rate(sample => sample.phaseNanos[phase], ticks)]);
  // The stages are estimated from a sample, so they are shown as shares of the measured whole.
  const sum = phases.reduce((all, [, nanos]) => all + nanos, 0) || 1;
  return card('', 'Tick time',
    figure(millis(total), 'ms on average'),
    spark(history.series(sample => sample.tickNanos, ticks)),
    phases.map(([phase, nanos]) => share(words(phase), nanos / sum, `${millis(total * nanos / sum)} ms`)));
}

function tierCard({ agents, tiers, backlog }, history) {
  return card('', 'Agents',
    figure(count(agents), 'in this engine'),
    spark(history.samples.map(sample => [sample.ticks, sample.agents])),
    Object.entries(tiers).map(([tier, number]) => share(words(tier), number / agents, count(number))),
    pair('waiting for a turn or a search', count(backlog)));
}

function searchCard(history) {
  const steps = sample => sample.searchSteps;
  const granted = sample => sample.searchStepsGranted;
  const seconds = sample => sample.now / 1000;
  return card('', 'Search budget',
    figure(`${decimal(100 * history.rate(steps, granted), 1)}%`, 'in use'),
    spark(history.series(steps, granted), 0.1),
    pair('searches a game second', decimal(history.rate(sample => sample.searches, seconds), 1)),
    pair('steps a search', count(history.rate(steps, sample => sample.searches))),
    pair('steps granted a game second', count(history.rate(granted, seconds))));
}

function shelved({ shelved: goals }) {
  if (!goals.length) return h('p.soft', 'None since the inspector started.');
  return table(['Goal', 'Archetype', 'No plan', 'At the limit', 'Latest'],
    goals.map(row => [row.goal, row.archetype, count(row.noPlan), count(row.atLimit), agentLink(row.entity)]));
}

function stuck({ stuck: agents, stuckCount, now }) {
  if (!agents.length) return h('p.soft', 'No agent is frozen, or failing over and over.');
  const list = table(['Agent', 'Latest failure', 'Failures', 'For'],
    agents.map(({ row, what, why, setbacks, since }) =>
      [agentLink(row.entity, title(row)), `${what}: ${why}`, count(setbacks), duration(now - since)]));
  return [
    stuckCount > agents.length && h('p.note', `The ${agents.length} that have been failing longest, of at least ${count(stuckCount)}.`),
    list,
  ];
}

function faults({ faults: all, now }, opened) {
  if (!all.length) return h('p.soft', 'None since the inspector started.');
  return all.map(fault => {
    const key = `fault ${fault.time} ${fault.where}`;
    return h('div.fault',
      h('p', fault.cause),
      h('p.note',
        `in ${fault.where}`, fault.entity !== null && [' of ', agentLink(fault.entity, `${fault.archetype} #${fault.entity}`)],
        `, ${when(fault.time, now)}`, fault.repeats > 0 && `, after ${count(fault.repeats)} more like it`,
        ' · ', button('link', 'toggle', key, 'stack')),
      opened.has(key) && h('pre', fault.stack.join('\n')));
  });
}
