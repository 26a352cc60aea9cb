import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import type { Json } from '../../harness/core/json.ts';
import { asObject, asText } from '../../harness/core/json.ts';
import { unique, uniqueBy } from '../../harness/core/lists.ts';
import { allMembers, memberOf, parentOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence, Symptom } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import {
  agentSteps,
  answerOf,
  eventWith,
  hasCallback,
  isCallbacks,
  requestsIn,
  savedSteps,
  stepsAfter,
  typedIn,
} from '../../harness/known/evidence.ts';
import { isMadeOf } from '../../harness/known/parted-texts.ts';
import { agentToolAround } from '../../harness/known/tools-around.ts';
import type { TurnView, View } from '../../harness/known/view.ts';
import { isFiller } from '../../harness/trace/framework.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { HistoryItem, Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [
    ...inSession(view),
    ...writtenInTools(view),
    ...asToolResults(view),
    ...askedAfterCallback(view),
    ...storedByEarlierRun(view),
  ],
  symptoms: ({ turns, outline }, runtime) =>
    turns.flatMap((each, turn) =>
      savedSteps(each).flatMap(({ kind, author }): Symptom[] => {
        const agent = runtime === 'py' && kind === 'transfer' ? memberOf(outline, author) : undefined;
        return agent?.hooks.includes('afterAgent') ? [{ turn, rules: ['state'], keys: agent.literals }] : [];
      }),
    ),
};

/** adk-js gives a turn to the author of the last event, which is now the agent that had handed over. */
function takesNextTurn(turn: TurnView | undefined, author: string): Occurrence[] {
  const after = turn && typedIn(turn);
  if (!turn || !after) return [];
  const [onPy, onJs] = [turn.py, turn.js].map((each) => agentSteps(each)[0]?.author);
  return onJs === author && onPy !== author ? [{ affects: 'branch', explains: [], after }] : [];
}

/** The callback's event has no content. Inside the agent's earlier step, adk-js takes it for the end of a stream, and goes on. */
const askedAgain = ({ onlyRequests }: View, index: number, author: string): Occurrence[] =>
  onlyRequests.js
    .filter(({ turn, agent }) => turn === index && agent === author)
    .map((request) => ({ affects: 'branch', explains: [request] }));

const inSession = (view: View): Occurrence[] =>
  view.turns.flatMap(({ pairs, only, js, index }) =>
    pairs
      .filter(({ py }) => py.kind === 'transfer')
      .flatMap((transfer): Occurrence[] => {
        const { author } = transfer.js;
        const isDeclared = hasCallback(view, author, 'afterAgent');
        // The callback runs once for each time that the agent has handed over, after the last of the others.
        const lone = stepsAfter(js, transfer.js).filter(
          (step) => step.author === author && step.event > transfer.js.event && only.js.includes(step),
        );
        const times = pairs.filter(({ py }) => py.kind === 'transfer' && py.author === author).length;
        const lastEvents = uniqueBy(lone, ({ event }) => event).map((step) => eventWith(js, step));
        // Between two of them, the agent may be asked again.
        const asked = askedAgain(view, index, author);
        const literals = isDeclared ? (memberOf(view.traces.js.outline, author)?.literals ?? []) : [];
        // While streaming, events that close its replies come after them.
        const named = lastEvents.filter((event) => event.some(({ name }) => literals.includes(name)));
        const events = unique([lastEvents, named].flatMap((each) => each.slice(-times - asked.length))).filter(
          (event) => isCallbacks(view.traces.js, event) && (isDeclared ?? !holds(event, 'text')),
        );
        const prolonged = pairs.filter(
          ({ py, js: text }) =>
            text.author === author &&
            text.event > transfer.js.event &&
            asText(text.value).startsWith(asText(py.value)) &&
            text.value !== py.value &&
            text.kind === 'text' &&
            isMadeOf(asText(text.value).slice(asText(py.value).length), literals),
        );
        return [
          { affects: 'branch', explains: prolonged.map((pair) => pair.js) },
          ...events.map(
            (event): Occurrence => ({ affects: holds(event, 'text') ? 'branch' : 'value', explains: event }),
          ),
          ...(events.length > 0 && times > 1 ? asked : []),
          ...(events.length > 0 ? takesNextTurn(view.turns.slice(index + 1).find(typedIn), author) : []),
        ];
      }),
  );

const hasTransferred = (run: Trace, agent: string | undefined, turn?: number): boolean =>
  (run.turns[turn ?? -1]?.steps ?? []).some(({ kind, author }) => kind === 'transfer' && author === agent) ||
  run.requests.some(
    (request) =>
      request.agent === agent &&
      request.turn === (turn ?? request.turn) &&
      answerOf(request).some(({ name }) => name === TRANSFER_TOOL),
  ) ||
  // Inside an agent tool, a transfer by a tool shows only in that a sub-agent is asked.
  run.requests.some(
    (request) =>
      request.turn === (turn ?? request.turn) &&
      parentOf(run.outline, request.agent ?? '') === agent &&
      agentToolAround(run, agent),
  );

/** Inside an agent tool, the callback's words are the last, and so become the result. */
const asToolResults = ({ facts, traces: { js: run } }: View): Occurrence[] =>
  facts
    .filter(
      ({ js }) =>
        js.kind === 'result' &&
        allMembers(run.outline).some(
          ([name, { hooks, literals }]) =>
            (name === js.name || agentToolAround(run, name) === js.name) &&
            hooks.includes('afterAgent') &&
            literals.some((words) => words === asObject(js.value).result || isUnparsed(words, js.value)) &&
            hasTransferred(run, name),
        ),
    )
    .map(({ js }) => ({ affects: 'value', explains: [js as Step | HistoryItem] }));

/** With an output schema, they are read as JSON, and the error quotes their start. */
const isUnparsed = (words: string, result: Json): boolean =>
  asText(asObject(result).error).includes(`"${words.slice(0, 10)}"`) &&
  asText(asObject(result).error).endsWith('is not valid JSON');

/** And what it writes is saved with that result. */
const writtenInTools = ({ turns, traces: { js: run } }: View): Occurrence[] =>
  turns.map(({ only, pairs, js, index }) => {
    const agents = requestsIn(run, index)
      .filter(({ agent }) => agentToolAround(run, agent) && hasTransferred(run, agent, index))
      .flatMap(({ agent }) => memberOf(run.outline, agent) ?? []);
    const keys = agents.flatMap(({ hooks, literals }) => (hooks.includes('afterAgent') ? literals : []));
    const isStoredAnswer = ({ name, value }: Step) =>
      agents.some(({ outputKey }) => outputKey === name) && keys.includes(asText(value));
    const explains = [
      ...only.js.filter(({ name }) => keys.includes(name)),
      ...[...only.js, ...pairs.map((pair) => pair.js)].filter(isStoredAnswer),
    ].filter((step) => isStateWrite(step) && holds(eventWith(js, step), 'result'));
    return { affects: 'value', explains };
  });

/** The same happens to an agent that was handed control back, and whose callback both sides run. */
const askedAfterCallback = ({ onlyRequests, traces: { js: run } }: View): Occurrence[] =>
  onlyRequests.js
    .filter(
      ({ agent, turn, history }) =>
        (history.slice(-1).some(isFiller) || wasHandedBack(run, agent, turn)) &&
        memberOf(run.outline, agent)?.hooks.includes('afterAgent') &&
        hasTransferred(run, agent, turn),
    )
    .map((request) => ({ affects: 'branch', explains: [request] }));

function wasHandedBack(run: Trace, agent: string | undefined, turn: number): boolean {
  // Inside an agent tool, it shows in that the agent is asked once more after its own transfer.
  const own = requestsIn(run, turn).filter((request) => request.agent === agent && request.reply !== undefined);
  return agentToolAround(run, agent)
    ? own
        .slice(0, -1)
        .flatMap(answerOf)
        .some(({ name }) => name === TRANSFER_TOOL)
    : (run.turns[turn]?.steps ?? []).some(({ kind, value }) => kind === 'transfer' && value === agent);
}

/** The earlier run of such an agent is still open, and stores the callback's words as if they were its own answer. */
const storedByEarlierRun = ({ turns, traces: { js: run } }: View): Occurrence[] =>
  turns.map(({ only, pairs, index }) => ({
    affects: 'value',
    explains: [
      ...only.js,
      ...pairs
        .filter(({ py, js }) => asText(py.value).endsWith(asText(js.value)) && py.value !== js.value)
        .map(({ js }) => js),
    ].filter((write) => {
      const agent = isStateWrite(write) ? memberOf(run.outline, write.author) : undefined;
      return (
        agent?.outputKey === write.name &&
        agent.hooks.includes('afterAgent') &&
        agent.literals.includes(asText(write.value)) &&
        wasHandedBack(run, write.author, index)
      );
    }),
  }));
