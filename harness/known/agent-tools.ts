// An agent tool saves no events. Its run shows only in its model requests, and in the event with its result.

import type { Located } from '../compare/difference.ts';
import type { Row } from '../compare/sequence.ts';
import { isPair } from '../compare/sequence.ts';
import type { Json } from '../core/json.ts';
import { asObject, sameJson } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import { uniqueBy } from '../core/lists.ts';
import { SCRIPT_ENDED } from '../core/observation.ts';
import { allMembers, literalsIn, memberOf, type Outline, toolsAround } from '../core/outline.ts';
import { LANGUAGES, SIDES } from '../core/sides.ts';
import type { HistoryItem, RequestTrace, Step, Trace } from '../trace/trace.ts';
import type { Occurrence } from './cause.ts';
import { answerOf, eventWith, isWithin, requestsIn, saidIn } from './evidence.ts';
import { isMadeOf } from './parted-texts.ts';
import { agentToolsAround, membersInside } from './tools-around.ts';
import type { View } from './view.ts';

/** What adk-python returns from an agent tool whose agent has paused. */
export const STOPPED_WAITING = /^Error: agent '[^']*' stopped waiting on/;

const wordsOf = ({ requests, outline }: Trace): string[] => [
  ...requests.flatMap((request) => [saidIn(request, 'text'), saidIn(request, 'thought')]),
  ...literalsIn(outline),
];

/**
 * What follows once the runs have parted inside an agent tool in this turn: its course, its result, and the keys that its
 * code names. What its agents declare stays compared, and so does a text that neither the model nor the code has given.
 */
export function partedInside({ traces, turns }: View, tool: string, turn: number): Occurrence {
  const { outline } = traces.py;
  const members = membersInside(outline, tool);
  const code = [...members, ...members.flatMap(({ tools }) => Object.values(tools)), ...(outline?.plugins ?? [])];
  const keys = [...code.flatMap(({ literals }) => literals), ...members.map(({ outputKey }) => outputKey)];
  const carriers = [tool, ...toolsAround(outline, tool)];
  const row = turns.find(({ index }) => index === turn);
  const results = (row?.pairs ?? []).filter(
    ({ py }) => py.kind === 'result' && !py.outside && carriers.includes(py.name),
  );
  const shown = results.flatMap(({ py, js }) => (row ? [...eventWith(row.py, py), ...eventWith(row.js, js)] : []));
  const words = [SCRIPT_ENDED, ...LANGUAGES.flatMap((side) => wordsOf(traces[side]))];
  const isTold = (value: Json | undefined) =>
    typeof value !== 'string' ||
    isMadeOf(value, words) ||
    STOPPED_WAITING.test(value) ||
    tryParseJson(value) !== undefined;
  const isItsWork = (step: Step) =>
    shown.includes(step) &&
    isTold(step.kind === 'result' ? asObject(step.value).result : step.value) &&
    (step.kind === 'result'
      ? step.name === tool
      : (step.kind === 'state' || step.kind === 'artifact') && keys.includes(step.name));
  const isInside = (request: RequestTrace | undefined) => toolsAround(outline, request?.agent).includes(tool);

  // Where a later call has got an earlier one's result, the two results are paired, and the calls between them are not.
  const isShownUse = (items: Row<HistoryItem>) => {
    const { kind, name, value } = (items.candidate ?? items.reference) as HistoryItem;
    if (name !== tool) return false;
    const calls = requestsIn(traces.py, turn)
      .flatMap(answerOf)
      .filter((call) => call.name === tool);
    if (!isPair(items) && calls.length < 2) return false;
    return kind === 'result'
      ? isTold(asObject(value).result)
      : !isPair(items) && calls.some((call) => sameJson(call.value, value));
  };

  const follows = ({ about: { steps, requests, items, pointer }, turn: index }: Located): boolean => {
    if (index !== turn) return false;
    if (!requests) return steps !== undefined && SIDES.every((side) => !steps[side] || isItsWork(steps[side]));
    if (!SIDES.some((side) => isInside(requests[side]))) return items !== undefined && isShownUse(items);
    const template = memberOf(outline, requests.reference?.agent)?.instruction ?? '';
    return !isPair(requests) || items !== undefined || (pointer === '/instruction/text' && /\{.+\}/.test(template));
  };
  return { affects: 'value', explains: [follows] };
}

/** The same for the agent tool, if any, in which a request was made. */
export const partedAt = (view: View, { agent, turn }: RequestTrace): Occurrence[] =>
  agentToolsAround(view.traces.py.outline, agent)
    .slice(0, 1)
    .map((tool) => partedInside(view, tool, turn));

/** An agent, and those whose tools it runs in. */
export function withCallers(outline: Outline | undefined, agent: string): string[] {
  const tools = toolsAround(outline, agent);
  const callers = allMembers(outline).filter(([, member]) => tools.some((tool) => Object.hasOwn(member.tools, tool)));
  return [agent, ...callers.map(([name]) => name)];
}

/** Whether an agent runs below another, as a sub-agent or inside a tool. */
export const runsBelow = (outline: Outline | undefined, agent: string, top: string): boolean =>
  withCallers(outline, agent).some((each) => isWithin(outline, each, top));

/** The calls in each agent's last reply of a turn. Had one returned, the agent would have asked again. */
export const callsLeftOpen = (run: Trace, turn: number): { agent: string | undefined; tool: string }[] =>
  uniqueBy(requestsIn(run, turn).toReversed(), ({ agent }) => agent).flatMap((request) =>
    answerOf(request).flatMap(({ kind, name }) => (kind === 'call' ? [{ agent: request.agent, tool: name }] : [])),
  );

/** The results with which a history ends. */
export const lastResults = (history: HistoryItem[]): HistoryItem[] =>
  history.slice(history.findLastIndex(({ kind }) => kind !== 'result') + 1);
