import { diffWords } from 'diff';
import type { Located } from '../../../compare/difference.ts';
import { isPair } from '../../../compare/sequence.ts';
import { digestOf } from '../../../core/digest.ts';
import { asObject, asText, canonical, fromPointer, type Json } from '../../../core/json.ts';
import { SIDES } from '../../../core/sides.ts';
import { errorInResult } from '../../../trace/framework.ts';
import { stepOf } from '../agreement.ts';
import type { Timeline } from '../timeline.ts';
import { failureAt, wordsOfFailure } from './failure.ts';
import { rolesIn } from './roles.ts';

/**
 * An id that the same fork gets in every case: from what differs, with names replaced by roles and without the case's
 * own data, and from the sides' failures.
 */
export function idOfFork(difference: Located, timeline: Timeline): string {
  const [dimension, ...rest] = signatureOf(difference, timeline);
  return `${dimension}-${digestOf(canonical(rest), 6)}`;
}

function signatureOf(difference: Located, timeline: Timeline): [string, ...unknown[]] {
  const { about, dimension, kind, turn = -1 } = difference;
  const { traces, turns, requests } = timeline.alignment;
  const roles = rolesIn(traces);
  const failure = failureAt(difference, timeline);
  if (failure) return ['outcome', failure.side, roles.inText(failure.words)];
  const sides = SIDES.filter((side) => difference[side] !== undefined);
  const failures = SIDES.map((side) => roles.inText(wordsOfFailure(turns[turn]?.[side]?.detail ?? '')));
  if (kind === 'outcome') return [dimension, difference.reference, difference.candidate, failures];
  if (kind === 'failure wording') return [dimension, failures];
  if (about.key !== undefined) return [dimension, 'final', roles.inText(about.key), sides];

  if (about.requests) {
    const agent = (about.requests.reference ?? about.requests.candidate)?.agent ?? '';
    if (kind === 'request') return ['model-requests', 'request', sides, roles.ofAgent(agent), failures];
    const item = about.items?.reference ?? about.items?.candidate;
    if (item) return [dimension, kind, sides, item.role, item.speaker !== undefined, roles.placeOfTool(item.name)];
    // What an agent declares is the same in every case, so here the values tell faults apart.
    const keys = fromPointer(about.pointer ?? '').map(roles.inText);
    return [dimension, keys, sides, changedWords(difference).map(roles.inText)];
  }
  if (kind === 'stored artifact') return [dimension, kind, roles.inText(difference.subject), sides];
  if (!about.steps) return [dimension, kind, difference.reference, difference.candidate];

  const step = stepOf(about.steps);
  const route = step.sent && roles.inText(`${step.name} ${asObject(step.value).method} ${asObject(step.value).path}`);
  const subject =
    route ?? (step.kind === 'state' || step.kind === 'artifact' ? roles.inText(step.name) : roles.ofTool(step.name));
  if (!isPair(about.steps)) {
    const side = about.steps.reference ? 'reference' : 'candidate';
    // What the script answered to a request that one side makes alone says nothing about why it was made.
    const isAnswer = requests.some(
      (row) =>
        !isPair(row) && row[side]?.isAnswerSaved && row.turn === turn && row[side].position.step === step.position.step,
    );
    if (isAnswer && !step.outside) return ['model-requests', 'request', sides, roles.ofAgent(step.author), failures];
    const words = step.kind === 'error' ? roles.inText(canonical(step.value)) : '';
    const author = step.kind === 'state' || step.kind === 'artifact' ? '' : roles.ofAgent(step.author);
    const isSteering = step.kind !== 'state' && step.kind !== 'artifact' && step.kind !== 'widget';
    return [dimension, kind, sides, step.outside, subject, author, words, isSteering ? failures : []];
  }
  if (!kind.endsWith(' value'))
    return [dimension, kind, step.kind, subject, roles.inText(canonical(valuesOf(difference)))];
  const place = step.kind === 'result' || step.kind === 'call' ? roles.placeOfTool(step.name) : subject;
  const errors = SIDES.map((side) => roles.inText(wordsOfFailure(errorInResult(about.steps?.[side] ?? step))));
  if (errors[0] !== errors[1]) return [dimension, 'error', place, errors];
  const owner = step.name === '' ? roles.placeOfAgent(step.node.split('/').at(-1) || step.author) : '';
  return [dimension, kind, sides, step.outside, place, owner, fromPointer(about.pointer ?? '').map(roles.inText)];
}

const valuesOf = ({ kind, reference, candidate }: Located): (Json | undefined)[] =>
  kind === 'role' || kind === 'long running' || kind === 'carrier' ? [reference, candidate] : [];

/** For two texts, only the words in which they differ, since state may fill in the rest. */
function changedWords({ reference, candidate }: Located): string[] {
  const changes =
    typeof reference === 'string' && typeof candidate === 'string'
      ? diffWords(reference, candidate, { maxEditLength: 200 })
      : undefined;
  return (
    changes?.filter(({ added, removed }) => added || removed).map(({ value }) => value.trim()) ??
    [reference, candidate].map((value) => asText(value) || canonical(value))
  );
}
