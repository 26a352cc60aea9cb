import type { Answer, Case, Query } from '../core/case.ts';
import { asObject } from '../core/json.ts';
import { Names } from '../core/names.ts';

/** The case in the candidate's names. Its calls are renamed later, when the tools that it declares are known. */
export function caseForCandidate(testCase: Case): Case {
  if (!testCase.rename) return testCase;
  const names = Names.toCandidate(testCase.rename);
  const inAnswer = ({ approve, reject, answer, ...rest }: Answer): Answer => ({
    ...rest,
    ...(rest.args && { args: asObject(names.inArguments(rest.args)) }),
    ...(approve && { approve: names.of(approve) }),
    ...(reject && { reject: names.of(reject) }),
    ...(answer && { answer: names.of(answer) }),
  });
  const inQuery = (query: Query): Query => {
    if (Array.isArray(query)) return query.map(inAnswer);
    if (typeof query === 'string') return query;
    if ('parts' in query) return { ...query, stateDelta: query.stateDelta && names.ofKeys(query.stateDelta) };
    return 'fresh' in query ? { ...query, state: query.state && names.ofKeys(query.state) } : query;
  };
  return {
    ...testCase,
    state: names.ofKeys(testCase.state),
    queries: testCase.queries.map(inQuery),
  };
}
