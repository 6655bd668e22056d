// The controls that give the selected agent orders, and what became of the last one.
import { h } from './dom.js';
import { button, choice } from './widgets.js';

export function orders({ explanation }, { goalToOrder, ordered, connected }) {
  const names = explanation.goals.map(goal => goal.name).sort();
  const chosen = names.includes(goalToOrder) ? goalToOrder : '';
  return [
    h('fieldset.orders', { disabled: !connected && '' },
      choice('goalToOrder', 'Goal to order', [['', 'Goal…'], ...names.map(name => [name, name])], chosen),
      h('button.button', { 'data-action': 'pursue', disabled: !chosen && '' }, 'Order'),
      explanation.order ? button('button', 'command', 'cancel', 'Cancel order') : button('button', 'command', 'hold', 'Hold still'),
      button('button', 'command', 'reset', 'Reset')),
    h('p.outcome', { role: 'status' }, ordered?.outcome),
  ];
}

/** Returns how an order ended, from the decisions since it was given, or null if it hasn't. */
export function outcomeOf({ goal, after }, timeline) {
  const since = timeline.filter(decision => decision.number > after).reverse();
  const end = since.findIndex(({ kind, detail }) => kind === 'ORDER' && detail !== 'new order');
  if (end < 0) return null;
  const { detail } = since[end];
  if (detail === 'no plan') return `The order to ${goal} was dropped: no plan reaches that goal.`;
  if (detail !== 'done' && detail !== 'goal met') return `The order to ${goal} ended: ${detail}.`;
  const acted = since.slice(0, end).some(({ kind }) => kind === 'STARTED' || kind === 'SUCCEEDED');
  return acted ? `The order to ${goal} was carried out.` : `The order to ${goal} needed nothing: that goal is already met.`;
}
