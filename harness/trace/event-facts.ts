import { asList, asObject, asText, isObject, type Json, type JsonObject, omit, sameJson } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import { byText } from '../core/lists.ts';
import { SCRIPT_ENDED } from '../core/observation.ts';
import { SESSION_NOTES, withoutAdkKeys } from './framework.ts';
import { respellNodePath } from './node-path.ts';
import { factsOfPart, type PartFact } from './parts.ts';
import { isEmpty } from './spelling.ts';
import { savedTaskState } from './task-state.ts';
import type { Fact, StepKind } from './trace.ts';

const NOT_COMPARED = ['id', 'invocationId', 'modelVersion', 'usageMetadata', 'interactionId'];
const READ_ELSEWHERE = [
  'author',
  'branch',
  'content',
  'actions',
  'output',
  'route',
  'errorCode',
  'errorMessage',
  'longRunningToolIds',
  'nodeInfo',
  'customMetadata',
];
const SIGNALS = ['escalate', 'skipSummarization'];
const KNOWN_ACTIONS = [
  ...SIGNALS,
  'route',
  'transferToAgent',
  'requestedToolConfirmations',
  'requestedAuthConfigs',
  'renderUiWidgets',
  'stateDelta',
  'artifactDelta',
];

export const partsOf = (event: JsonObject): JsonObject[] => asList(asObject(event.content).parts).map(asObject);

/** What a respelled event says and does: its parts in order, then its effects in a fixed order. */
export function factsOfEvent(event: JsonObject): PartFact[] {
  const actions = asObject(event.actions);
  const parts = partsOf(event).flatMap(factsOfPart);
  const facts: PartFact[] = [
    ...parts,
    ...optional('output', outputOf(event, parts)),
    ...optional('route', event.route ?? actions.route),
    ...optional(
      'error',
      event.errorCode === undefined && event.errorMessage === undefined
        ? undefined
        : { code: event.errorCode, message: event.errorMessage },
    ),
    ...optional('transfer', actions.transferToAgent),
    ...asList(actions.renderUiWidgets).map((widget): Fact => ({ kind: 'widget', name: '', value: widget })),
    ...perCall('confirmation', '', actions.requestedToolConfirmations),
    ...perCall('signal', 'credentialRequest', actions.requestedAuthConfigs),
    ...perKey('state', omit(asObject(actions.stateDelta), [SESSION_NOTES])),
    ...perKey('artifact', actions.artifactDelta),
    ...SIGNALS.flatMap((name) => optional('signal', actions[name], name)),
    ...optional('signal', event.partial, 'partial'),
    ...waitsFor(event, parts),
    ...perKey('action', omit(actions, KNOWN_ACTIONS)).filter(({ value }) => !isEmpty(value)),
    ...optional('task-state', savedTaskState(event)),
  ];
  // The gateway's own words are evidence of an extra request, which is reported as such.
  if (facts.some(({ kind, value }) => kind === 'text' && value === SCRIPT_ENDED))
    return facts.filter(({ value }) => value !== SCRIPT_ENDED).map((fact) => ({ ...fact, isPastScript: true }));
  return [...(facts.length > 0 ? facts : optional('empty', true)), ...otherFields(event)];
}

function optional(kind: StepKind, value: Json | undefined, name = ''): Fact[] {
  return value === undefined ? [] : [{ kind, name, value }];
}

function perKey(kind: StepKind, map: Json | undefined): Fact[] {
  if (isEmpty(map)) return [];
  return Object.entries(asObject(map))
    .sort(([a], [b]) => byText(a, b))
    .flatMap(([name, value]) => optional(kind, value, name));
}

function perCall(kind: StepKind, name: string, map: Json | undefined): PartFact[] {
  return Object.entries(asObject(map)).map(([callId, value = null]) => ({ kind, name, value, callId }));
}

/** Long-running calls that the event names but does not make. */
function waitsFor(event: JsonObject, parts: PartFact[]): PartFact[] {
  return asList(event.longRunningToolIds)
    .map(asText)
    .filter((id) => !parts.some(({ kind, callId }) => kind === 'call' && callId === id))
    .map((callId) => ({ kind: 'signal', name: 'waitsFor', value: true, callId }));
}

/** When a message is the node's output, adk-js repeats it in `output` and adk-python does not. */
function outputOf(event: JsonObject, parts: Fact[]): Json | undefined {
  if (!asObject(event.nodeInfo).messageAsOutput) return event.output;
  const text = parts.flatMap(({ kind, value }) => (kind === 'text' ? [value] : [])).join('');
  const parsed = tryParseJson(text);
  const repeatsMessage = event.output === undefined || event.output === text || sameJson(event.output, parsed);
  if (!repeatsMessage || text === '') return event.output;
  return isObject(parsed) || Array.isArray(parsed) ? parsed : text;
}

function otherFields(event: JsonObject): Fact[] {
  // The a2a: entries are a copy of the wire exchange, full of ids. Its task state and message are compared by themselves.
  const metadata = Object.entries(asObject(event.customMetadata)).filter(([key]) => !key.startsWith('a2a:'));
  const outputFor = asList(asObject(event.nodeInfo).outputFor).filter((path) => path !== asObject(event.nodeInfo).path);
  const fields = {
    ...omit(event, [...NOT_COMPARED, ...READ_ELSEWHERE, 'partial']),
    ...(metadata.length > 0 && { customMetadata: Object.fromEntries(metadata) }),
    // The fingerprint also hashes the model's address, which names the run, so it is an id like the cache's name.
    cacheMetadata: omit(asObject(event.cacheMetadata), ['fingerprint', 'cacheName', 'expireTime']),
    outputFor: outputFor.map((path) => respellNodePath(asText(path))),
    partMetadata: partsOf(event)
      .map(({ partMetadata }) => withoutAdkKeys(partMetadata))
      .filter((each) => !isEmpty(each)),
    thoughtSignatures: partsOf(event)
      .map(({ thoughtSignature }) => asText(thoughtSignature))
      .filter(Boolean),
  };
  return perKey('field', fields).filter(({ value }) => !isEmpty(value));
}
