import type { Located } from '../../harness/compare/difference.ts';
import type { Json } from '../../harness/core/json.ts';
import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { hasHook, memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import {
  answerOf,
  bothDeclare,
  eventWith,
  hasFailed,
  isSkip,
  loneInEvent,
  requestsIn,
  sameData,
  savedSteps,
} from '../../harness/known/evidence.ts';
import type { Edit } from '../../harness/known/recogniser.ts';
import { drop, leadsTo, type Recogniser, set } from '../../harness/known/recogniser.ts';
import { agentToolAround, agentToolsAround } from '../../harness/known/tools-around.ts';
import type { PyJs, TurnView, View } from '../../harness/known/view.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Fact, HistoryItem, Step } from '../../harness/trace/trace.ts';

const NAMES = ['set_model_response', 'setModelResponse'];

export const recogniser: Recogniser = {
  edits(view) {
    const answers = view.turns.flatMap((turn) =>
      turn.pairs.flatMap((text) => {
        const steps = stepsBehind(view, turn, text);
        // A stream counts its events by itself.
        const isBeside = (step: Step, event: number) => !text.js.outside && step.event === event;
        const skip = turn.only.js.filter((step) => isSkip(step) && isBeside(step, text.js.event));
        // What the model's callbacks write is saved with the call there, and with the text here.
        const [call] = steps;
        const theirs = savedSteps(turn.js).filter((step) => isStateWrite(step) && isBeside(step, text.js.lastEvent));
        const writes = savedSteps(turn.py)
          .filter((step) => isStateWrite(step) && step.event === call?.event)
          .flatMap((py) =>
            theirs.flatMap((js) => (js.name === py.name && sameJson(py.value, js.value) ? [py, js] : [])),
          );
        return call ? [{ ...text, steps: [...steps, ...skip, ...writes] }] : [];
      }),
    );
    return [
      ...answers.flatMap(({ steps }) => steps.map(drop)),
      ...[...answers, ...view.facts.filter((pair) => isToolsAnswer(view, pair))].map(({ py, js }) =>
        set(js, { value: py.value }),
      ),
      ...answers.map(({ py, js }) => handedOn(py.value, js.value)),
      ...view.requests.flatMap(({ py, js }) =>
        stretchesOf(py.history).flatMap((stretch) => asOneText(stretch, js.history)),
      ),
    ];
  },
};

/** A node that has transferred hands on that text, in each side's spacing. */
const handedOn = (ours: Json, theirs: Json): Edit =>
  leadsTo({
    affects: 'value',
    explains: [
      ({ kind, reference, candidate }: Located) =>
        kind === 'output value' && reference === ours && candidate === theirs,
    ],
  });

/** An agent tool may return that text as it is. */
function isToolsAnswer({ traces }: View, { py, js }: PyJs<Fact>): boolean {
  const [ours, theirs] = [py, js].map(({ kind, value }) => (kind === 'result' ? asObject(value).result : undefined));
  return (
    typeof ours === 'string' &&
    ours !== theirs &&
    traces.js.requests
      .filter(({ agent }) => agentToolsAround(traces.js.outline, agent).includes(js.name))
      .flatMap(answerOf)
      .some(({ name, value }) => name === NAMES[0] && JSON.stringify(value) === theirs && sameData(ours, value))
  );
}

export const cause: Cause = {
  occurrences: (view) => [...replacedAnswers(view), ...writesInAgentTools(view), ...cutShort(view)],
};

/** A failure on another branch may stop adk-python between the call and the answer. */
const cutShort = ({ turns }: View): Occurrence[] =>
  turns
    .filter(({ py }) => hasFailed(py))
    .flatMap(({ only }) =>
      only.py
        .filter(({ kind, name }) => kind === 'call' && name === NAMES[0])
        .map((call): Occurrence => {
          const text = only.js.find(
            ({ kind, author, value }) => kind === 'text' && author === call.author && sameData(value, call.value),
          );
          return { affects: 'value', explains: text ? [call, text, ...loneInEvent(only.js, text).filter(isSkip)] : [] };
        }),
    );

/** A tool callback that replaces the result of that call keeps it from being the answer, on adk-python alone. */
const replacedAnswers = (view: View): Occurrence[] =>
  view.traces.py.requests.flatMap((request): Occurrence[] => {
    const [call, result] = request.history.slice(-2);
    const isReplaced = call?.name === NAMES[0] && result?.name === NAMES[0] && !sameJson(call?.value, result?.value);
    if (
      !isReplaced ||
      !bothDeclare(view, (outline) => hasHook(outline, request.agent ?? '', 'beforeTool', 'afterTool'))
    )
      return [];
    const only = view.turns[request.turn]?.only;
    const own = [only?.py ?? [], only?.js ?? []].flat().filter(({ author }) => author === request.agent);
    const steps = own.filter(
      (step) =>
        NAMES.includes(step.name) || isSkip(step) || own.some((each) => isSkip(each) && each.event === step.event),
    );
    return [{ affects: 'run', explains: [request, ...steps], altersInput: true }];
  });

/** An agent tool saves what those callbacks write with its result. */
const writesInAgentTools = ({ turns, traces: { py: run } }: View): Occurrence[] =>
  turns.map(({ only, py, index }) => {
    const agents = requestsIn(run, index)
      .filter(
        (request) => agentToolAround(run, request.agent) && answerOf(request).some(({ name }) => name === NAMES[0]),
      )
      .flatMap(({ agent }) => memberOf(run.outline, agent) ?? []);
    const keys = agents
      .filter(({ hooks }) => hooks.some((hook) => hook.endsWith('Tool')))
      .flatMap(({ literals }) => literals);
    const isBesideResult = (write: Step) => holds(eventWith(py, write), 'result');
    return {
      affects: 'value',
      explains: only.py.filter((step) => isStateWrite(step) && keys.includes(step.name) && isBesideResult(step)),
    };
  });

/** What adk-python saved on its way to a structured answer. Tool callbacks run for it there, and never on adk-js. */
function stepsBehind(view: View, { only, py: turn }: TurnView, { py, js }: PyJs<Step>): Step[] {
  const answer = py.kind === 'text' ? tryParseJson(asText(py.value)) : undefined;
  if (answer === undefined || !sameJson(answer, tryParseJson(asText(js.value)))) return [];
  // In a loop, the agent may give the same answer again.
  const previous = savedSteps(turn).findLast(
    (step) => step.kind === 'text' && step.author === py.author && step.event < py.event && step.value === py.value,
  );
  const isBehind = ({ outside, event }: Step) => outside || (event > (previous?.event ?? -1) && event <= py.lastEvent);
  const steps = only.py.filter(
    (step) =>
      NAMES.includes(step.name) &&
      step.author === py.author &&
      sameJson(step.value, answer) &&
      (py.outside || isBehind(step)),
  );
  const result = steps.find(({ kind }) => kind === 'result' || kind === 'action');
  const hasCallbacks = bothDeclare(view, (outline) => hasHook(outline, py.author, 'beforeTool', 'afterTool'));
  const writes =
    result && hasCallbacks
      ? (result.outside ? [] : eventWith(turn, result)).filter(({ kind }) => kind === 'state')
      : [];
  const action = steps.find(({ kind }) => kind === 'action');
  const replaced = action && hasCallbacks ? loneInEvent(only.py, action).filter(({ name }) => name === NAMES[0]) : [];
  return [...steps, ...writes, ...replaced];
}

/** Each agent's unbroken texts and structured answers. adk-js's history reads as one text there. */
function stretchesOf(history: HistoryItem[]): HistoryItem[][] {
  const stretches: HistoryItem[][] = [[]];
  for (const item of history) {
    const belongs =
      item.name === NAMES[0] || (item.kind === 'text' && (item.role === 'model' || item.speaker !== undefined));
    if (!belongs || item.speaker !== stretches.at(-1)?.[0]?.speaker) stretches.push([]);
    if (belongs) stretches.at(-1)?.push(item);
  }
  return stretches.filter((stretch) => stretch.some(({ name }) => name === NAMES[0]));
}

function asOneText(stretch: HistoryItem[], theirs: HistoryItem[]): Edit[] {
  const texts = stretch.filter(({ kind }) => kind === 'text');
  const [first] = texts;
  const answers = stretch.filter(({ kind }) => kind === 'call').map(({ value }) => value);
  const whole = texts.map(({ value }) => value).join('');
  const shown = theirs.find(
    ({ kind, speaker, value }) =>
      kind === 'text' && speaker === first?.speaker && saysTheSame(whole, asText(value), answers),
  );
  return first && shown
    ? [set(first, { value: shown.value }), ...stretch.filter((item) => item !== first).map(drop)]
    : [];
}

/** Whether two texts differ only in the spacing of these answers, and in remarks ahead of them that adk-js has lost. */
function saysTheSame(ours: string, theirs: string, answers: Json[]): boolean {
  const bare = (text: string) => text.replaceAll(/\s/g, '');
  const [answer, ...later] = answers.map((each) => JSON.stringify(each));
  if (answer === undefined) return ours === theirs;
  const [at, theirAt] = [bare(ours).indexOf(bare(answer)), theirs.indexOf(answer)];
  if (at < 0 || theirAt < 0 || !bare(ours).startsWith(bare(theirs.slice(0, theirAt)))) return false;
  const rests = [bare(ours).slice(at + bare(answer).length), theirs.slice(theirAt + answer.length)] as const;
  return later.length > 0 ? saysTheSame(...rests, answers.slice(1)) : rests[0] === bare(rests[1]);
}
