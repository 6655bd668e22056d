// Every goal's standing, with a sentence on why. A click shows the formula and the score's factors.
import { h } from './dom.js';
import { bar, button, decimal, linked, sentence, table, when, words } from './widgets.js';

const VERDICTS = {
  RUNNING: ['running', 'good'],
  NEXT: ['next', 'good'],
  OUTSCORED: ['outscored', ''],
  UNAVAILABLE: ['not available', ''],
  ALREADY_TRUE: ['already met', ''],
  SWITCHED_OFF: ['switched off', 'warn'],
  SET_ASIDE: ['set aside', 'warn'],
  NO_PLAN: ['no plan', 'bad'],
  SEARCH_LIMIT: ['search limit', 'bad'],
};
const RANKS = { EMERGENCY: 'is an emergency', ORDER: 'is an order' };

export function goalList(explanation, opened) {
  const winner = explanation.goals.find(goal => goal.verdict === 'RUNNING' || goal.verdict === 'NEXT');
  return h('ul', explanation.goals.map(goal => goalItem(goal, winner, explanation.now, opened.has(`goal ${goal.name}`))));
}

function goalItem(goal, winner, now, open) {
  const [verdict, tone] = VERDICTS[goal.verdict] ?? [words(goal.verdict), ''];
  return h(`li.goal.${goal.verdict === 'RUNNING' ? 'running' : ''}.${open ? 'open' : ''}`,
    button('', 'toggle', `goal ${goal.name}`,
      h('b', goal.name, goal.rank !== 'ORDINARY' && h('span.pill', words(goal.rank))),
      h(`span.pill.${tone}`, verdict),
      bar(goal.score),
      h('span.number', decimal(goal.score))),
    h('p.note', linked(sentence(goal.summary))),
    goal.until !== null && h('p.note', `tried again ${when(goal.until, now)}`),
    open && reasonsOf(goal, winner).map(reason => h('p.formula', linked(reason))),
    open && table(['Part of the score', 'From', 'Effect'], goal.factors.map(factor =>
      [factor.name, factor.input, `${factor.input === '' ? '+' : '×'} ${decimal(factor.value)}`])));
}

function reasonsOf(goal, winner) {
  if (goal.verdict === 'OUTSCORED') return [outscored(goal, winner)];
  const reasons = goal.why.map(plainly);
  return goal.verdict === 'ALREADY_TRUE' && reasons.length ? [reasons.join(' · ')] : reasons;
}

/** Puts the facts before the condition, and leaves out a condition that only repeats them. */
const plainly = reason => reason
  .replace(/^(?:needs )?(\S+) is (?:true|false|known|unknown) \((\1 is \w+)\)$/, '$2')
  .replace(/^needs (.+) \((\S+ is [^()]+)\)$/, (_, condition, facts) => `${facts}; it needs ${condition}`);

function outscored(goal, winner) {
  const weakest = goal.factors.filter(factor => factor.input !== '').sort((a, b) => a.value - b.value)[0];
  const cause = weakest ? `${weakest.name} is ${weakest.input} (× ${decimal(weakest.value)})` : '';
  if (goal.score === 0 || !winner) return `scores nothing while ${cause}`;
  if (winner.rank !== goal.rank && RANKS[winner.rank]) return `${winner.name} ${RANKS[winner.rank]}, and comes first`;
  return `below ${winner.name}’s ${decimal(winner.score)}: ${cause}`;
}
