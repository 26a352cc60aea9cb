import { unansweredCall } from '../trace/requests/faults.ts';
import type { RequestTrace } from '../trace/trace.ts';
import type { Symptom } from './cause.ts';

/** The symptom of a request whose only faults are calls without a response, to tools that `isWaiting` accounts for. */
export function sentUnanswered(
  { turn, faults = [], history }: RequestTrace,
  isWaiting: (tool: string) => boolean,
): Symptom[] {
  const called = faults.length > 0 ? history.filter(({ kind, name }) => kind === 'call' && isWaiting(name)) : [];
  const isMeant =
    faults.length > 0 && faults.every((fault) => called.some(({ name }) => fault === unansweredCall(name)));
  return isMeant ? [{ turn, rules: [], checks: ['valid-request'] }] : [];
}
