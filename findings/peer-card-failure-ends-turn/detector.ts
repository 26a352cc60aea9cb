import { asObject, asText } from '../../harness/core/json.ts';
import { RULE_NAMES } from '../../harness/core/rules.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';
import type { Step } from '../../harness/trace/trace.ts';

const UNREADABLE = /Failed to (read agent card from file|fetch Agent Card from) /;
const isUnresolved = ({ kind, value }: Step): boolean =>
  kind === 'error' && asText(asObject(value).message).startsWith('Failed to initialize remote A2A agent');

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const [errors, failure] = [py.steps.filter(isUnresolved), failureWith(js, UNREADABLE)];
      return errors.length > 0 && failure.length > 0 ? [{ affects: 'run', explains: [...failure, ...errors] }] : [];
    }),
  symptoms: failedTurns('js', UNREADABLE, [...RULE_NAMES]),
};
