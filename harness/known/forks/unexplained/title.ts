import type { Located } from '../../../compare/difference.ts';
import { isPair } from '../../../compare/sequence.ts';
import { fromPointer } from '../../../core/json.ts';
import { capitalised } from '../../../core/lists.ts';
import { isOnOrAbove } from '../../../core/position.ts';
import { type Both, both, opposite, SIDES, type Side } from '../../../core/sides.ts';
import { errorInResult, isPauseResponse } from '../../../trace/framework.ts';
import { isSentToClient } from '../../../trace/steps.ts';
import type { Step } from '../../../trace/trace.ts';
import { stepOf } from '../agreement.ts';
import { positionsOf } from '../positions.ts';
import type { Timeline } from '../timeline.ts';
import { failureAt, wordsOfFailure } from './failure.ts';
import { actionOf, brief, code, eventOf, nounOf } from './phrases.ts';
import { otherAgentsIn, renamedAs } from './renames.ts';

/** One sentence on a fork that nothing explains, such as "Only adk-js calls `wire` after the user types yes". */
export function titleOfFork(difference: Located, timeline: Timeline, names: Both<string>): string {
  const { about, kind, reference, candidate } = difference;
  const side: Side = reference === undefined ? 'candidate' : 'reference';
  const only = `Only ${names[side]}`;
  const isOneSided = reference === undefined || candidate === undefined;
  const failure = failureAt(difference, timeline);
  const after = (of: Side) => triggerOf(difference, of, timeline);
  if (failure) return `Only ${names[failure.side]} fails${after(failure.side)}: ${brief(failure.words, 100)}`;
  const values = `${brief(reference)} on ${names.reference}, and ${brief(candidate)} on ${names.candidate}`;
  if (kind === 'outcome') return `The turn ends as ${values}`;
  if (kind === 'failure wording') return `Both fail, but with different errors: ${values}`;
  if (kind === 'invocation') return `The turn's invocation is ${values}`;
  if (kind === 'table') return `The database's tables differ, first in ${code(difference.subject)}`;
  if (kind === 'stored artifact')
    return isOneSided && !about.pointer
      ? `${only} stores the artifact ${code(difference.subject)}`
      : `The stored artifact ${code(difference.subject)} differs`;
  if (about.key !== undefined)
    return isOneSided && !about.pointer
      ? `${only} ends with the state key ${code(about.key)}`
      : `The state key ${code(about.key)} ends with different values`;
  if (about.requests) {
    const agent = about.requests[side]?.agent;
    const asker = agent ? code(agent) : 'an agent';
    if (kind === 'request') return `${only} calls the model for ${asker}${after(side)}`;
    const asked = otherAgentsIn(difference);
    if (asked)
      return `The agent that answers${after('reference')} is ${code(asked.reference)} on ${names.reference}, and ${code(asked.candidate)} on ${names.candidate}`;
    return requestTitle(difference, asker, isOneSided ? only : undefined, values);
  }
  if (!about.steps) return `The runs differ in ${kind}`;
  const step = stepOf(about.steps);
  if (!isPair(about.steps)) {
    const renamed = renamedAs(step, side, timeline);
    if (renamed) {
      const called = both((each) => code(each === side ? step.name : renamed.name));
      return `The ${step.kind === 'state' ? 'state key' : 'artifact'} ${called.reference} of ${names.reference} is ${called.candidate} on ${names.candidate}`;
    }
    const telling = about.group?.find((each) => each.kind === 'call') ?? step;
    return isSentToClient(step)
      ? `${only} sends its client ${nounOf(step)}`
      : `${only} ${actionOf(telling)}${after(side)}`;
  }
  const pair = about.steps;
  const [failing, ...others] = SIDES.filter((each) => errorInResult(pair[each]));
  if (failing && others.length === 0 && isPauseResponse(pair[failing]))
    return `Only ${names[opposite(failing)]} runs ${code(step.name)} without asking the user to confirm`;
  if (failing && others.length === 0 && kind === 'result value')
    return `${code(step.name)} fails on ${names[failing]} only: ${brief(wordsOfFailure(errorInResult(pair[failing])), 100)}`;
  const noun = capitalised(nounOf(step)) + (isSentToClient(step) ? ', as the client gets it,' : '');
  if (kind === 'order') return `${noun} and ${nounOf(about.group?.[1] ?? step)} come in another order`;
  if (kind === 'grouping') return `${noun} is grouped into events differently`;
  if (!kind.endsWith(' value')) return `${noun} has the ${kind} ${values}`;
  const key = fromPointer(about.pointer ?? '')
    .join('.')
    .replace(/^@/, '');
  if (key && isOneSided) return `${noun} has ${code(key)} on ${names[side]} only`;
  return key ? `${noun} differs in ${code(key)}` : `${noun} differs`;
}

function requestTitle({ about, kind }: Located, agent: string, only: string | undefined, values: string): string {
  const item = about.items?.reference ?? about.items?.candidate;
  if (item) {
    const noun = nounOf({ ...item, author: item.speaker ?? (item.role === 'user' ? 'user' : '') });
    return only && !kind.endsWith(' value')
      ? `${only} shows the model of ${agent} ${noun}`
      : `The model of ${agent} is shown ${noun} differently`;
  }
  const [part, name = '', ...inner] = fromPointer(about.pointer ?? '');
  if (part === 'model') return `The model of ${agent} is ${values}`;
  if (part === 'config') return `The setting ${code([name, ...inner].join('.'))} of ${agent} differs`;
  if (part === 'instruction') return `The ${INSTRUCTION_PARTS[name] ?? 'instruction'} of ${agent} differs`;
  if (kind === 'tool order') return `The tools of ${agent} are declared in another order`;
  if (inner.length === 0) return `${only} offers the tool ${code(name)} to ${agent}`;
  const parameter = inner[1] === 'properties' && inner[2];
  if (parameter) return `The parameter ${code(parameter)} of ${code(name)} is declared differently`;
  return `The ${inner[0] === 'description' ? 'description' : 'declaration'} of the tool ${code(name)} differs`;
}

const INSTRUCTION_PARTS: Record<string, string> = {
  name: 'name',
  description: 'description',
  transferTargets: 'list of transfer targets',
  parent: 'parent',
  artifacts: 'list of artifacts',
};

const TRIGGERS: Step['kind'][] = ['text', 'call', 'result', 'transfer', 'output', 'error'];

/** The last thing on the branch that both sides did. */
function triggerOf(difference: Located, side: Side, { rows, alignment }: Timeline): string {
  const position = positionsOf(difference, alignment.traces)[side];
  if (!position) return '';
  const before = (rows[position.turn] ?? [])
    .filter(isPair)
    .map((pair) => pair[side])
    .findLast(
      (step) =>
        TRIGGERS.includes(step.kind) && step.position.step < position.step && isOnOrAbove(step.branch, position.branch),
    );
  if (before) return ` after ${eventOf(before, alignment.traces[side])}`;
  // A run that fails may have saved nothing but what the model's journal holds.
  const reply = alignment.traces[side].requests.findLast(({ turn }) => turn === position.turn);
  const call = alignment.traces[side].hasSession ? undefined : reply?.chunks.flat().find(({ kind }) => kind === 'call');
  return call ? ` after the model calls ${code(call.name)}` : '';
}
