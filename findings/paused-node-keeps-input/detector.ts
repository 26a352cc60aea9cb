import type { Located } from '../../harness/compare/difference.ts';
import { asObject } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, isNode, isWithin, requestsIn, sameData, savedSteps, typedIn } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';
import type { Fact, HistoryItem } from '../../harness/trace/trace.ts';

export const cause: Cause = { occurrences: (view) => [...inRequests(view), ...inOutputs(view)] };

const inRequests = ({ requests, traces, asRecorded }: View): Occurrence[] =>
  requests.flatMap(({ js: request, pairs, only }): Occurrence[] => {
    const [opening] = (traces.js.hasSession ? traces.js : traces.py).turns[request.turn]?.steps ?? [];
    if (opening && opening.kind !== 'text') return [];
    const saved = asRecorded.js.turns
      .slice(0, request.turn)
      .flatMap(savedSteps)
      .filter(({ name, author }) => name === 'agentState' && isWithin(traces.js.outline, author, request.agent ?? ''))
      .map(({ value }) => asObject(value).input);
    // Without a session, the input is known from the request that led to the pause.
    const { hasSession, outline } = traces.js;
    const mayPause = ({ name }: Fact) => toolOf(outline, name)?.gated || toolOf(outline, name)?.takesContext;
    const shown = requestsIn(traces.js, request.turn - 1)
      .filter(({ agent = '' }) => !hasSession && agent === request.agent && outline && isNode(outline, agent))
      .filter((each, index, own) => index === own.length - 1 && answerOf(each).some(mayPause))
      .map(({ history }) => history.findLast(({ kind, role }) => kind === 'text' && role === 'user')?.value);
    const kept = [...saved, ...shown];
    const isOld = ({ value }: HistoryItem) => kept.some((input) => sameData(input, value));
    const isNew = ({ value }: HistoryItem) => value === opening?.value;
    const swapped = pairs.filter(({ js }) => js.kind === 'text' && isOld(js)).map(({ js }) => js);
    return [
      {
        affects: 'value',
        explains: [...swapped, ...(only.js.some(isOld) ? [...only.js.filter(isOld), ...only.py.filter(isNew)] : [])],
      },
    ];
  });

/** So does the node that launched the agent, and what it makes of its input shows that. */
const inOutputs = ({ turns, asRecorded }: View): Occurrence[] =>
  turns.map((turn) => {
    const kept = (asRecorded.js.turns[turn.index - 1]?.steps ?? [])
      .filter(({ name }) => name === 'agentState')
      .map(({ value }) => asObject(value).input);
    const isOld = ({ kind, turn: index, reference, candidate }: Located) =>
      kind === 'output value' &&
      index === turn.index &&
      reference === typedIn(turn)?.py.value &&
      candidate !== undefined &&
      kept.includes(candidate);
    return { affects: 'value', explains: [isOld] };
  });
