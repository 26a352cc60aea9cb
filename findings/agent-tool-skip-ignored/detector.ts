import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { memberOf, toolOf } from '../../harness/core/outline.ts';
import { callsLeftOpen, lastResults, partedAt } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { within } from '../../harness/known/cause.ts';
import {
  answerOf,
  bothDeclare,
  eventWith,
  isLaunched,
  isOutputKey,
  isSkip,
  loneInEvent,
  requestsIn,
  saidIn,
  sameData,
  savedSteps,
} from '../../harness/known/evidence.ts';
import { holdsLiteralOf } from '../../harness/known/plugins.ts';
import { refusalOf } from '../../harness/known/refused-values.ts';
import { agentToolsAround, isUnsaved, membersInside } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import type { HistoryItem } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [
    ...inSession(view),
    ...askedAgain(view),
    ...shownInHistory(view),
    ...handedOutwards(view),
    ...takenForAnswer(view),
  ],
};

const skips = (view: View, { kind, name }: HistoryItem, agent: string | undefined): boolean =>
  kind === 'result' && bothDeclare(view, (outline) => toolOf(outline, name, agent)?.skipsSummarization) === true;

/**
 * This also shows inside another agent tool, and where a side saved no session. The request may get the reply that was
 * meant for the agent's next run, and so pair up with that.
 */
const askedAgain = (view: View): Occurrence[] =>
  view.traces.js.requests
    .filter(({ history, agent }) => lastResults(history).some((item) => !item.speaker && skips(view, item, agent)))
    .flatMap((request): Occurrence[] => {
      const twin = view.requests.find(({ js }) => js === request)?.py;
      if (twin && lastResults(twin.history).some((item) => skips(view, item, twin.agent))) return [];
      const explains = twin ? [within(request, '/history')] : [request];
      return [{ affects: 'run', explains, altersInput: true }, ...partedAt(view, request)];
    });

/** Where no session shows the text beside the result, a later agent's history does. */
const shownInHistory = (view: View): Occurrence[] =>
  view.requests
    .filter(({ py }) => isUnsaved(view, py.agent))
    .map(({ py: { history }, only }) => ({
      affects: 'value',
      explains: only.py.filter(
        (text) =>
          text.kind === 'text' &&
          lastResults(history.slice(0, history.indexOf(text))).some(
            (item) =>
              skips(view, item, item.speaker) &&
              [item.value, asObject(item.value).result].some((value) => sameData(value, text.value)),
          ),
      ),
    }));

const inSession = (view: View): Occurrence[] =>
  view.turns.flatMap(({ pairs, only, py }) =>
    pairs.flatMap((result): Occurrence[] => {
      const { kind, name, author, outside } = result.py;
      const skip = loneInEvent(only.py, result.py).find(isSkip);
      if (kind !== 'result' || outside) return [];
      // adk-python repeats the inner agent's answer as text beside the result.
      const shown = eventWith(py, result.py).filter((step) => step.kind === 'text');
      const overwritten = pairs
        .filter((pair) => pair.py.value !== pair.js.value && shown.some(({ value }) => value === pair.py.value))
        .map((pair) => pair.py);
      const stored = loneInEvent([...only.py, ...overwritten], result.py).filter(
        (step) => step.kind === 'state' && shown.length > 0 && isOutputKey(view, step),
      );
      const isDeclared = isLaunched(view.traces.py, author)
        ? undefined
        : bothDeclare(view, (outline) => toolOf(outline, name, author)?.skipsSummarization);
      // Another tool of the reply may have ended the turn on both sides.
      if (!skip)
        return isDeclared
          ? [{ affects: 'value', explains: [...shown.filter((step) => only.py.includes(step)), ...stored] }]
          : [];
      return (isDeclared ?? (shown.length > 0 || view.traces.py.requests.some(({ agent }) => agent === name)))
        ? [{ affects: 'branch', explains: [skip, ...shown, ...stored], altersInput: true }]
        : [];
    }),
  );

/** Inside another agent tool, that text is the last word, and so the result. adk-js has none where the agent ends there too. */
function handedOutwards({ steps, requests, traces: { py: run } }: View): Occurrence[] {
  const results = [
    ...steps.map((pair) => ({ ...pair, turn: pair.py.position.turn })),
    ...requests.flatMap(({ py, pairs }) => pairs.map((pair) => ({ ...pair, turn: py.turn }))),
  ].filter(({ py, js }) => js.kind === 'result' && sameJson(js.value, { result: '' }) && !sameJson(py.value, js.value));
  const lost = results.filter(({ py, turn }) =>
    requestsIn(run, turn).some((request) => {
      const [inner = '', outer] = agentToolsAround(run.outline, request.agent);
      const { literals = [] } = memberOf(run.outline, request.agent) ?? {};
      const rewriters = membersInside(run.outline, py.name).filter(
        ({ hooks, tools }) => inner in tools && hooks.some((hook) => hook.endsWith('Tool')),
      );
      const isRewritten = holdsLiteralOf(rewriters, { reference: tryParseJson(asText(asObject(py.value).result)) });
      return (
        outer === py.name &&
        toolOf(run.outline, inner)?.skipsSummarization &&
        (isRewritten ||
          [saidIn(request, 'text'), ...answerOf(request).map(({ value }) => value), ...literals].some((said) =>
            sameData(asObject(py.value).result, said),
          ))
      );
    }),
  );
  return [{ affects: 'value', explains: lost.map(({ js }) => js) }];
}

/** An agent with an output schema and an output key takes that text for its own answer, and fails on it. */
const takenForAnswer = ({ begun, traces: { py: run, js: other } }: View): Occurrence[] =>
  begun.map(({ py, js, index }) => {
    const tools = callsLeftOpen(run, index).flatMap(({ agent, tool }) => {
      const { hasOutputSchema, outputKey } = memberOf(run.outline, agent) ?? {};
      return hasOutputSchema && outputKey && toolOf(run.outline, tool, agent)?.skipsSummarization ? [tool] : [];
    });
    const results = [...savedSteps(js), ...requestsIn(other, index).flatMap(({ history }) => history)].filter(
      ({ kind, name }) => kind === 'result' && tools.includes(name),
    );
    // Where adk-js fails too, only the inner agent's request shows what it answered.
    const answers = requestsIn(run, index).filter(({ agent }) =>
      agentToolsAround(run.outline, agent).some((tool) => tools.includes(tool)),
    );
    return {
      affects: 'run',
      explains: refusalOf(py, [
        ...results.map(({ value }) => value),
        ...answers.map((request) => saidIn(request, 'text')),
      ]),
    };
  });
