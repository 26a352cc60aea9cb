import type { Located } from '../../harness/compare/difference.ts';
import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import { asText, canonical, sameJson } from '../../harness/core/json.ts';
import { groupBy } from '../../harness/core/lists.ts';
import { SCRIPT_ENDED } from '../../harness/core/observation.ts';
import { ancestorsOf, hasHook, memberOf } from '../../harness/core/outline.ts';
import { LANGUAGES } from '../../harness/core/sides.ts';
import { partedAt } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence, Symptom } from '../../harness/known/cause.ts';
import { arrangementOf } from '../../harness/known/cause.ts';
import { closingEventsOf, holds, savedEventsOf } from '../../harness/known/events.ts';
import {
  agentSteps,
  answerOf,
  bothDeclare,
  failureWith,
  isSkip,
  liesIn,
  requestsIn,
  saidIn,
  savedSteps,
  stepsAfter,
} from '../../harness/known/evidence.ts';
import { effectsOfLone } from '../../harness/known/lone-requests.ts';
import { isMadeOf } from '../../harness/known/parted-texts.ts';
import type { Edit, Recogniser } from '../../harness/known/recogniser.ts';
import { drop, leadsTo } from '../../harness/known/recogniser.ts';
import type { TurnView, View } from '../../harness/known/view.ts';
import { isAside } from '../../harness/trace/steps.ts';
import type { RequestTrace, Step, Trace, Turn } from '../../harness/trace/trace.ts';

/**
 * Evens out the request, and a plain answer to it with its copies. Where the model goes on to do more, or the answer
 * is handed on, the run has really gone another way.
 */
export const recogniser: Recogniser = {
  edits: (view) =>
    view.turns.flatMap((turn) => {
      const lone = new Set(turn.only.js);
      // Where adk-python went on as well, as it does after an interim result, adk-js ignored nothing.
      const ignored = sequelsOfIgnoredEndings(turn.js);
      const sequels = ignored.flatMap((sequel): Sequel[] => {
        if (sequel.event.every((step) => isAside(step) || lone.has(step)) || endsOnPy(turn, sequel.ending))
          return [sequel];
        // The answer past the script's end is not traced, so the next event is a callback's or a later run's.
        const isUnscripted = view.onlyRequests.js.some(
          ({ turn: index, agent, reply }) =>
            index === turn.index && agent === sequel.closing.author && reply === undefined,
        );
        return isUnscripted ? [{ ...sequel, event: [] }] : [];
      });
      const shifted = ignored.flatMap((sequel) => takingLaterReply(view, turn, sequel));
      if (sequels.length === 0) return shifted;
      const requests = view.onlyRequests.js.filter(
        ({ turn: index, agent }) =>
          index === turn.index && sequels.some(({ closing }) => (agent ?? closing.author) === closing.author),
      );
      const calling = sequels.flatMap(({ event }) => callsThatFollow(turn.js, event).map((call) => [...event, call]));
      const forks = [
        ...calling.map((reply) => leadsTo({ affects: 'branch', explains: reply, altersInput: true })),
        ...shifted,
      ];
      if (requests.length > sequels.length) return forks;
      const answered = sequels.filter(
        ({ event }) =>
          !holds(event, 'error') &&
          callsThatFollow(turn.js, event).length === 0 &&
          !holds(event, 'call') &&
          isModels(view, event, requests),
      );
      return [
        ...requests.map(drop),
        ...(requests.some(({ reply }) => reply === undefined) ? effectsOfScriptEnd(view, turn, requests) : []),
        ...answered.flatMap(({ event }) => plainPartsOf(turn.js, event)).map(drop),
        ...forks,
        ...answered.flatMap((sequel) => consequencesOf(view, turn, sequel)),
      ];
    }),
};

export const cause: Cause = {
  occurrences: (view) => [
    // Inside an agent tool, only the request shows it.
    ...view.onlyRequests.js
      .filter((request) => request.streaming && followsEnding(view.traces.js, request))
      .flatMap((request) => partedAt(view, request)),
    ...leftOverRequests(view),
  ],
  symptoms: (run, runtime) =>
    run.turns.flatMap((each, turn): Symptom[] => {
      const sequels = runtime === 'js' ? sequelsOfIgnoredEndings(each) : [];
      const asksAgain = sequels.some(({ closing }) =>
        requestsIn(run, turn).some(
          ({ agent, position }) => agent === closing.author && position.step > closing.position.step,
        ),
      );
      return asksAgain ? [{ turn, rules: ['requests', 'texts', 'finalText', 'calls', 'outputs', 'partials'] }] : [];
    }),
};

/** Where the runs have parted already, the request is not evened out. Each ignored ending still accounts for one. */
const leftOverRequests = ({ asRecorded, traces, onlyRequests }: View): Occurrence[] =>
  asRecorded.js.turns.flatMap((turn, index) =>
    [...groupBy(sequelsOfIgnoredEndings(turn), ({ closing }) => closing.author)].map(
      ([author, sequels]): Occurrence => {
        const own = (requests: RequestTrace[]) =>
          requests.filter((each) => each.turn === index && each.agent === author);
        const evened = own(asRecorded.js.requests).length - own(traces.js.requests).length;
        const lone = own(onlyRequests.js).filter(({ position }) => position.step > sequels[0].ending.position.step);
        return { affects: 'value', explains: evened === 0 ? lone.slice(-sequels.length) : [] };
      },
    ),
  );

interface Sequel {
  /** The step that should have ended its agent's turn. */
  ending: Step;
  closing: Step;
  /** What that agent did next. Empty when the script had ended. */
  event: Step[];
}

const endsTheTurn = (step: Step): boolean => step.kind === 'transfer' || step.longRunning === true || isSkip(step);

function sequelsOfIgnoredEndings(turn: Turn): Sequel[] {
  const closings = new Set(closingEventsOf(turn).map(([first]) => first));
  const events = savedEventsOf(turn);
  // The replies that await their closing event. One that transfers does so while the other agent works, and may hand back.
  const open: { author: string; ending?: Step }[] = [];
  return events.flatMap((event, index): Sequel[] => {
    const [closing] = event;
    const { author, branch } = closing;
    const reply = open.findLast((each) => each.author === author);
    if (!closings.has(closing)) {
      const ending = event.find(endsTheTurn);
      if (reply && reply.ending?.kind !== 'transfer') reply.ending = ending ?? reply.ending;
      else if (ending || holds(event, 'call')) open.push({ author, ending });
      return [];
    }
    const ending = reply && open.splice(open.indexOf(reply), 1)[0]?.ending;
    if (!ending) return [];
    const next = events.find((each, later) => later > index && each[0].branch === branch);
    return [{ ending, closing, event: next?.[0].author === author ? next : [] }];
  });
}

/** Whether another node came next on adk-python. If the agent runs again later, its steps there pair up with the extra ones. */
function endsOnPy({ pairs, py }: TurnView, ending: Step): boolean {
  const theirs = pairs.find(({ js }) => js === ending)?.py;
  const next = theirs && stepsAfter(py, theirs).find(({ event }) => event > theirs.event);
  return isSkip(ending) && next?.kind === 'output' && next.author !== ending.author;
}

/** In a loop or a cycle, or where the agent is transferred to again, the extra request gets the reply that was meant for the agent's next run, and every later reply comes early. */
function takingLaterReply(
  { traces }: View,
  { pairs, py, js, index }: TurnView,
  { ending, closing, event }: Sequel,
): Edit[] {
  const after = pairs.findLast(
    (pair) =>
      !pair.js.outside &&
      !isAside(pair.js) &&
      pair.js.branch === ending.branch &&
      pair.js.position.step <= ending.position.step,
  );
  // A text that a callback's words are joined to counts as part of their event.
  const reply = js.steps.filter((step) => event.includes(step) || (!step.outside && step.event === event[0]?.event));
  const taker = requestsIn(traces.js, index).find(
    ({ agent, isAnswerSaved, position }) =>
      agent === closing.author && isAnswerSaved && reply.some((step) => step.position.step === position.step),
  );
  const meant = requestsIn(traces.py, index).find((request) => request.reply === taker?.reply);
  if (!after || !taker || !meant) return [];
  const between = stepsAfter(py, after.py).filter(({ position }) => position.step < meant.position.step);
  const runsAgain =
    (traces.js.outline && liesIn(traces.js.outline, ending.author, 'loop')) ||
    between.some(
      ({ kind, branch, value }) =>
        (kind === 'route' || (kind === 'transfer' && value === ending.author)) && branch === after.py.branch,
    );
  if (!runsAgain || between.every((step) => step.event === after.py.event)) return [];
  const words = requestsIn(traces.py, index).map((request) => saidIn(request, 'text'));
  const later = [...stepsAfter(py, after.py), ...stepsAfter(js, after.js)];
  const isShifted = ({ kind, reference, candidate, about: { steps } }: Located) =>
    kind === 'text value' &&
    later.some((step) => step === steps?.reference) &&
    [reference, candidate].every((text) => isMadeOf(asText(text), words));
  return [leadsTo({ affects: 'branch', explains: [isShifted, arrangementOf(later), taker], after, altersInput: true })];
}

/** A streamed reply is saved as its thoughts and text, and then its calls. */
function callsThatFollow(turn: Turn, [first]: Step[]): Step[] {
  const rest = first ? [first, ...stepsAfter(turn, first)] : [];
  const next = rest.find(
    ({ kind }) => kind !== 'text' && kind !== 'thought' && kind !== 'state' && kind !== 'output' && kind !== 'field',
  );
  return next?.kind === 'call' && next.author === first?.author && next.event <= first.lastEvent + 1 ? [next] : [];
}

/** Whether an event's text is what the model answered to one of these requests. A saved session cannot say. */
function isModels(view: View, event: Step[], requests: RequestTrace[]): boolean {
  const text = event.find(({ kind }) => kind === 'text');
  if (!text || view.traces.js.via === undefined) return true;
  const said = requests.map((request) => saidIn(request, 'text'));
  const isRewritten =
    requests.length > 0 && bothDeclare(view, (outline) => hasHook(outline, text.author, 'afterModel'));
  return said.includes(asText(text.value)) || isRewritten === true;
}

/** The text, the same text as a node's output, and the writes that change nothing. */
function plainPartsOf(turn: Turn, event: Step[]): Step[] {
  const text = event.find(({ kind }) => kind === 'text');
  const repeatsState = (write: Step) => {
    const earlier = savedSteps(turn).findLast(
      (step) => step.kind === 'state' && step.name === write.name && step.event < write.event,
    );
    return earlier !== undefined && sameJson(earlier.value, write.value);
  };
  return event.filter(
    (step) =>
      step === text ||
      (step.kind === 'output' && step.value === text?.value) ||
      (step.kind === 'state' && repeatsState(step)),
  );
}

/** The answer may be stored, be handed to the next node, use up a reply of the script, or win its agent the next turn. */
function consequencesOf({ turns, traces }: View, turn: TurnView, { ending, closing, event }: Sequel): Edit[] {
  const plain = plainPartsOf(turn.js, event);
  const writes = event.filter((step) => step.kind === 'state' && !plain.includes(step));
  const isHandedOn = holds(event, 'output');
  const later = requestsIn(traces.js, turn.index).filter(({ position }) => position.step > closing.position.step);
  const after = turn.pairs.findLast(
    ({ js }) => !js.outside && js.branch === closing.branch && js.position.step < closing.position.step,
  );
  const next = turns[turn.index + 1]?.pairs.find(({ py }) => py.author === 'user');
  const [onPy, onJs] = LANGUAGES.map(
    (side) => turns.slice(turn.index + 1).flatMap((each) => agentSteps(each[side]))[0]?.author,
  );
  const changesSpeaker = onPy !== onJs;
  const shiftsNextTurn = ending.kind === 'transfer' || holds(event, 'text');
  return [
    leadsTo({ affects: 'value', explains: writes }),
    ...(isHandedOn || (later.length > 1 && holds(event, 'text'))
      ? [leadsTo({ affects: 'branch', explains: [], after, altersInput: isHandedOn })]
      : []),
    ...(next && shiftsNextTurn
      ? [leadsTo({ affects: 'branch', explains: [], after: next, altersInput: changesSpeaker })]
      : []),
  ];
}

/** The gateway's own words are not traced, but may be stored, be handed on, begin another agent's turn, or break a node's output schema. */
function effectsOfScriptEnd(view: View, { js, index }: TurnView, requests: RequestTrace[]): Edit[] {
  const { traces } = view;
  const isTyped = requests.some(({ agent = '' }) =>
    [agent, ...ancestorsOf(traces.js.outline, agent)].some(
      (name) => memberOf(traces.js.outline, name)?.hasOutputSchema,
    ),
  );
  const holdsThem = ({ turn = index, candidate, about }: Located) =>
    (turn >= index || about.key !== undefined) && canonical(candidate).includes(SCRIPT_ENDED);
  return [
    leadsTo({
      affects: 'value',
      explains: [
        holdsThem,
        ...js.steps.filter(
          ({ isPastScript, author }) => isPastScript && requests.some(({ agent }) => agent === author),
        ),
      ],
    }),
    ...effectsOfLone(view, requests).map(leadsTo),
    leadsTo({ affects: 'run', explains: isTyped ? failureWith(js, /expected object, received string/) : [] }),
  ];
}

/** Whether a request past the script's end is that of an agent which has transferred in this turn. */
const followsEnding = (run: Trace, { turn, agent, reply }: RequestTrace): boolean =>
  reply === undefined &&
  requestsIn(run, turn).some(
    (each) => each.agent === agent && answerOf(each).some(({ name }) => name === TRANSFER_TOOL),
  );
