import { expect, test } from 'vitest';
import { replacing } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

const CASE = 'auth/oauth-request';
const unmasked = (runs) => newPaths(judged(CASE, runs, { volatile: [], expect: {} }));

test('two random states are no difference, even in a suite that does not list the key as volatile', () => {
  expect(unmasked(recorded(CASE))).toEqual([]);
});

test('a constant in place of the random state is reported', () => {
  const { py, js } = recorded(CASE);
  const [, state] = /"state":"([\da-f-]{36})"/.exec(JSON.stringify(js));
  expect(unmasked({ py, js: replacing(state, 'always')(js) })).toEqual([expect.stringMatching(/oauth2\/authUri$/)]);
});
