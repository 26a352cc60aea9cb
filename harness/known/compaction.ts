// What the detectors of compaction ask of a run.

import { asList, asObject, asText, sameJson, valueAt } from '../core/json.ts';
import type { Compactor } from '../core/outline.ts';
import type { Language } from '../core/sides.ts';
import type { HistoryItem, RequestTrace, Step, Trace } from '../trace/trace.ts';
import { type Occurrence, within } from './cause.ts';
import { answerOf, savedSteps } from './evidence.ts';
import type { View } from './view.ts';

/** As adk-python saves a summary, and as `summary-event` respells those of adk-js. */
export const isSummary = ({ kind, name, outside }: Step): boolean =>
  kind === 'action' && name === 'compaction' && !outside;

const textOf = ({ value }: Step): string =>
  asList(valueAt(value, ['compactedContent', 'parts']))
    .map((part) => asText(asObject(part).text))
    .join('');

const summariesOf = ({ turns }: Trace): Step[] => turns.flatMap(savedSteps).filter(isSummary);

export const summaryTextsOf = (trace: Trace): string[] => summariesOf(trace).map(textOf);

/** A summariser is no agent: it has no instruction and no tools, and says everything as the user. */
export const isBare = ({ instruction, tools, history }: RequestTrace): boolean =>
  instruction.text === '' &&
  instruction.name === undefined &&
  Object.keys(tools).length === 0 &&
  history.every(({ role }) => role === 'user');

/** Whether the request's answer was saved as a summary. */
export const asksForSummary = (trace: Trace, request: RequestTrace): boolean =>
  isBare(request) &&
  summariesOf(trace).some(
    (step) =>
      step.position.turn === request.turn &&
      textOf(step) ===
        answerOf(request)
          .map(({ value }) => asText(value))
          .join(''),
  );

export const compactorsOfJs = ({ traces }: View): Compactor[] =>
  Object.values(traces.js.outline?.members ?? {}).flatMap(({ compactors = [] }) => compactors);

/** The compactor of adk-js that has the settings of adk-python's app. With other settings, the port is at fault. */
export function sharedCompactor(view: View): (Compactor & { tokenThreshold: number }) | undefined {
  const { tokenThreshold, eventRetentionSize } = view.traces.py.outline?.app?.compactor ?? {};
  const found = compactorsOfJs(view).find(
    (each) => each.tokenThreshold === tokenThreshold && each.eventRetentionSize === eventRetentionSize,
  );
  return found && tokenThreshold !== undefined ? { ...found, tokenThreshold } : undefined;
}

/** The agents' requests whose answers were saved before this step. */
export const requestsBefore = (trace: Trace, { position }: Step): RequestTrace[] =>
  trace.requests.filter(
    (each) => !isBare(each) && (each.turn - position.turn || each.position.step - position.step) < 0,
  );

/** The first summary that only one side wrote, with that side. */
export function firstLoneSummary({ turns }: View): { side: Language; summary: Step } | undefined {
  for (const { only } of turns) {
    const side = only.py.some(isSummary) ? 'py' : 'js';
    const summary = only[side].find(isSummary);
    if (summary) return { side, summary };
  }
  return undefined;
}

/**
 * What comes of the sides having cut their histories at different places, from a turn on: summaries that one side lacks,
 * the requests for them, and histories that differ only in how far back they reach.
 */
export function cutsDifferFrom(turn: number, { turns, traces, requests, onlyRequests }: View): Occurrence {
  const texts = new Set([...summaryTextsOf(traces.py), ...summaryTextsOf(traces.js)]);
  const whole = (history: HistoryItem[]) =>
    history
      .filter(({ value }, index) => index > 0 || !texts.has(asText(value)))
      .map(({ kind, name, value, role }) => [kind, name, value, role]);
  const endAlike = (...histories: HistoryItem[][]) => {
    const [shorter = [], longer = []] = histories.map(whole).sort((a, b) => a.length - b.length);
    return shorter.length > 0 && sameJson(shorter, longer.slice(-shorter.length));
  };
  const lone = (['py', 'js'] as const).flatMap((side) => [
    ...turns.slice(turn).flatMap(({ only }) => only[side].filter(isSummary)),
    ...onlyRequests[side].filter((each) => each.turn >= turn && asksForSummary(traces[side], each)),
  ]);
  const histories = requests
    .filter(({ py }) => py.turn >= turn)
    .filter(({ py, js }) => asksForSummary(traces.py, py) || endAlike(py.history, js.history))
    .map(({ py }) => within(py, '/history'));
  return { affects: 'value', explains: [...lone, ...histories] };
}
