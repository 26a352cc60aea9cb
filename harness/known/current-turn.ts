// An agent without history is shown the current turn. adk-js begins that at the last event of anyone else, or at the call
// which that event answers. adk-python passes over several kinds of event, and each kind is a finding.

import { TRANSFER_TOOL } from '../core/framework-calls.ts';
import type { Language } from '../core/sides.ts';
import { isFiller } from '../trace/framework.ts';
import type { HistoryItem } from '../trace/trace.ts';
import type { Occurrence } from './cause.ts';
import { isLaunched, lacksHistory } from './evidence.ts';
import { quotesAny } from './parted-texts.ts';
import { isUnsaved } from './tools-around.ts';
import type { PyJs, RequestView, View } from './view.ts';

/** A request in which adk-js's history has the shape that its own rule gives, and does not begin at a plain message. */
export interface Window extends RequestView {
  agent: string;
  /** What adk-js shows of the event at which it begins. Empty when it shows nothing of it. */
  opening: HistoryItem[];
  /** What one side shows ahead of that event's end, and the other does not. */
  lead: PyJs<HistoryItem[]>;
}

const isOthers = (item: HistoryItem): boolean =>
  item.speaker !== undefined || (item.role === 'user' && item.kind !== 'result' && !isFiller(item));

const areAlike = ({ py, js }: PyJs<HistoryItem>): boolean =>
  py.kind === js.kind && py.role === js.role && py.speaker === js.speaker && isFiller(py) === isFiller(js);

/** The occurrences in those windows for which `isPassedOver` finds a reason why adk-python begins elsewhere. */
export const beginningElsewhere = (view: View, isPassedOver: (window: Window) => unknown): Occurrence[] =>
  view.requests
    .flatMap((request) => windowOf(view, request) ?? [])
    .filter(isPassedOver)
    .map(({ lead }) => ({ affects: 'value', explains: [...lead.py, ...lead.js] }));

function windowOf(view: View, request: RequestView): Window | undefined {
  const { traces, asRecorded } = view;
  const { py, js, pairs } = request;
  const agent = js.agent ?? py.agent ?? '';
  const alike = pairs.filter(areAlike);
  if (alike.length === Math.max(py.history.length, js.history.length)) return undefined;
  const runs = [traces.py, traces.js];
  if (!runs.every((run) => lacksHistory(run, agent)) && !runs.some((run) => isLaunched(run, agent))) return undefined;
  const { history } =
    asRecorded.js.requests.find(({ turn, reply }) => turn === js.turn && reply !== undefined && reply === js.reply) ??
    js;
  const opening = history.filter(isOthers);
  const said = history.filter(({ kind }) => kind !== 'thought');
  const goesBackToCall =
    (said.slice(0, 2).some(({ kind }) => kind === 'call') && said[0]?.role !== 'user') ||
    (said[0]?.speaker !== undefined && said.some(({ kind }) => kind === 'result'));
  const isOneEvent = said
    .filter(isOthers)
    .every(({ speaker }) => speaker !== undefined && speaker === said[0]?.speaker);
  if (!goesBackToCall && !isOneEvent) return undefined;
  const last = js.history.findLastIndex(isOthers);
  const boundary = alike.find((pair) => js.history.indexOf(pair.js) >= last);
  const ahead = (side: Language) =>
    request[side].history
      .slice(0, boundary && request[side].history.indexOf(boundary[side]))
      .filter((item) => !alike.some((pair) => pair[side] === item));
  const saved = asRecorded.js.turns.slice(0, js.turn + 1).flatMap(({ steps }) => steps);
  const lead = { py: ahead('py'), js: ahead('js').filter((item) => !isFiller(item)) };
  const hasHappened = (item: HistoryItem) =>
    isOthers(item) && (isUnsaved(view, agent) || item.name === TRANSFER_TOOL || quotesAny(item, saved));
  return lead.js.every(hasHappened) ? { ...request, agent, opening, lead } : undefined;
}
