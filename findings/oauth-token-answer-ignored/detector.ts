import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { asObject, valueAt } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, turnsWith } from '../../harness/known/evidence.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, asRecorded }) =>
    turns.flatMap(({ py, js, only, index }): Occurrence[] => {
      const [first] = agentSteps(py);
      // A recogniser has taken the token out of the answer by now.
      const isIgnored = asRecorded.js.turns[index]?.steps.some(holdsOnlyToken) && agentSteps(js)[0]?.kind !== 'result';
      return isIgnored && first?.kind === 'result' && only.py.includes(first)
        ? [{ affects: 'branch', explains: [first] }]
        : [];
    }),
  symptoms: (run, runtime) => (runtime === 'js' ? turnsWith(run, holdsOnlyToken, ['results']) : []),
};

function holdsOnlyToken({ author, name, value }: Step): boolean {
  const { accessToken, authCode, authResponseUri } = asObject(valueAt(value, ['exchangedAuthCredential', 'oauth2']));
  return author === 'user' && name === CREDENTIAL_CALL && Boolean(accessToken) && !authCode && !authResponseUri;
}
