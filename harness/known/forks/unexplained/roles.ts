import { FRAMEWORK_CALLS } from '../../../core/framework-calls.ts';
import type { Json } from '../../../core/json.ts';
import { memberOf, parentOf, toolOf } from '../../../core/outline.ts';
import { type Both, SIDES } from '../../../core/sides.ts';
import { BUILT_IN_TOOLS } from '../../../trace/framework.ts';
import type { Trace } from '../../../trace/trace.ts';

/** What stands in for names in an id, so that it stays the same when they change. */
export interface Roles {
  /** Its kind, and its parent's. */
  ofAgent(name: string): string;
  /** Its kind, or the name of one of the frameworks' own. */
  ofTool(name: string): string;
  /** Which of the pair's agents or tools it is, for faults in one's own code. */
  placeOfAgent(name: string): string;
  placeOfTool(name: string): string;
  /** Without names, numbers, ids, and what the user or the model supplied. */
  inText(text: string): string;
}

const known = new WeakMap<Both<Trace>, Roles>();

export function rolesIn(traces: Both<Trace>): Roles {
  const roles = known.get(traces) ?? readRoles(traces);
  known.set(traces, roles);
  return roles;
}

function readRoles(traces: Both<Trace>): Roles {
  const outline = traces.reference.outline ?? traces.candidate.outline;
  const members = Object.keys(outline?.members ?? {});
  const tools = members.flatMap((member) => Object.keys(memberOf(outline, member)?.tools ?? {}));
  const facts = SIDES.flatMap((side) => [
    ...traces[side].turns.flatMap(({ steps }) => steps),
    ...traces[side].requests.flatMap(({ chunks }) => chunks.flat()),
  ]);
  const calls = facts.filter(({ kind }) => kind === 'call');
  const isOwn = (name: string) => BUILT_IN_TOOLS.has(name) || FRAMEWORK_CALLS.has(name);
  const names = new Set([...members, ...tools, ...calls.map(({ name }) => name)].filter((name) => !isOwn(name)));
  const supplied = new Set(calls.filter(({ name }) => !isOwn(name)).flatMap(({ value }) => wordsIn(value)));
  const ofTool = (name: string) => {
    const tool = toolOf(outline, name);
    return isOwn(name) || !names.has(name) ? name : `${tool?.kind} ${tool?.gated} ${tool?.longRunning}`;
  };
  return {
    ofAgent: (name) =>
      name === 'user'
        ? name
        : `${memberOf(outline, name)?.kind} in ${memberOf(outline, parentOf(outline, name))?.kind}`,
    ofTool,
    placeOfAgent: (name) => (members.includes(name) ? `#${members.indexOf(name)}` : name),
    placeOfTool: (name) => (tools.includes(name) && !isOwn(name) ? `#${tools.indexOf(name)}` : name),
    inText: (text) =>
      text
        .replaceAll(/‹[^›]*›/g, '*')
        .replaceAll(WORD, (word) => (names.has(word) || supplied.has(word) ? '*' : word))
        .replaceAll(/(?<![\p{L}\d])\d+(?:\.\d+)?/gu, '*')
        .replaceAll(/\*(?:[ -]\*)+/g, '*'),
  };
}

const WORD = /[\p{L}\p{N}_]+/gu;
// Longer text is a sentence, whose common words would also be taken out of a failure's.
const MAX_SUPPLIED_WORDS = 3;

function wordsIn(value: Json | undefined): string[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(wordsIn);
  const words = typeof value === 'string' ? (value.match(WORD) ?? []) : [];
  return words.length <= MAX_SUPPLIED_WORDS ? words : [];
}
