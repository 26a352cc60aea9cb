import { CREDENTIAL_CALL } from '../../core/framework-calls.ts';
import type { Step } from '../../trace/trace.ts';
import { compareAttribute } from '../attributes.ts';
import type { Located } from '../difference.ts';
import type { Context, Dimension } from '../dimension.ts';

export const signals: Dimension = {
  name: 'signals',
  owns: ({ kind, name }) => kind === 'signal' || kind === 'delivery' || name === CREDENTIAL_CALL,
  compare: (context) => [
    ...compareAttribute(context, {
      dimension: 'signals',
      kind: 'role',
      perEvent: true,
      read: ({ reference, candidate }) => [reference.roles ?? reference.role, candidate.roles ?? candidate.role],
    }),
    ...compareAttribute(context, {
      dimension: 'signals',
      kind: 'long running',
      read: ({ reference, candidate }) => [reference.longRunning, candidate.longRunning],
    }),
    ...compareAttribute(context, {
      dimension: 'signals',
      kind: 'invocation id',
      perEvent: true,
      read: ({ reference, candidate }) => [invocationIdOf(reference), invocationIdOf(candidate)],
    }),
    ...compareInvocations(context),
  ],
};

const invocationIdOf = ({ lacksInvocation }: Step): string => (lacksInvocation ? 'missing' : 'set');

function compareInvocations({ alignment }: Context): Located[] {
  return alignment.turns.flatMap(({ index: turn, endedEarly, ...sides }): Located[] => {
    const [reference, candidate] = [sides.reference?.continuesInvocation, sides.candidate?.continuesInvocation];
    if (endedEarly || reference === undefined || candidate === undefined || reference === candidate) return [];
    const word = (continues: boolean) => (continues ? 'continued' : 'new');
    const path = `/turns/${turn}/invocation`;
    return [
      {
        dimension: 'signals',
        severity: 'structural',
        kind: 'invocation',
        subject: '',
        path,
        about: {},
        turn,
        reference: word(reference),
        candidate: word(candidate),
      },
    ];
  });
}
