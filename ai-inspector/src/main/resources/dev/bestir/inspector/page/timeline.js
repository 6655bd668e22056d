// An agent's decisions, each with its time and its cause.
import { h } from './dom.js';
import { linked, part, sentence, timeOfDay, when } from './widgets.js';

const DECISIONS = {
  GOAL: ({ subject, detail }) => ['turn', subject ? `Chose ${subject}` : `Ended ${detail}`, subject && detail && `after ${detail}`],
  CHOICE: ({ subject, detail }) => ['turn', linked(`Changed its ${subject.replaceAll('_', ' ')} to ${detail}`)],
  SHELVED: ({ subject, detail }) => ['bad', `Shelved ${subject}`, detail],
  STARTED: ({ subject }) => ['', `Started ${subject}`],
  SUCCEEDED: ({ subject }) => ['good', `Finished ${subject}`],
  FAILED: ({ subject, detail }) => ['bad', `Failed ${subject}`, detail],
  CANCELLED: ({ subject, detail }) => ['warn', `Stopped ${subject}`, detail],
  ENDED: ({ subject, detail }) => ['', `Ended ${subject}`, detail],
  ORDER: ({ detail }) => ['warn', 'Order ended', detail],
  FAULT: ({ subject, detail }) => ['bad', `Fault in ${subject}`, detail],
};

export function timeline(decisions, now) {
  const item = decision => {
    const [tone, text, note] = DECISIONS[decision.kind](decision);
    return h(`li.event.${tone}`,
      h('span.note.number', decision.hour !== null && timeOfDay(decision.hour)),
      h('i.swatch'),
      h('div', text, ' ', h('span.note', note), decision.why && h('p.why', linked(sentence(decision.why)))),
      h('span.note.number', when(decision.time, now)));
  };
  return part('Decisions, the latest first', decisions.length ? h('ol', decisions.map(item)) : h('p.note', 'None yet.'));
}
