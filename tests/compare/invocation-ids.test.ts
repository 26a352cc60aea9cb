import { expect, test } from 'vitest';
import { changing, events } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

const CASE = 'database/scopes';

test('an event that names no invocation is reported once', () => {
  const { py, js } = recorded(CASE);
  const spoilt = changing((run) => {
    events(run)[1].invocationId = '';
    run.turns[0].streams[0].items[0].invocationId = '';
  })(js);
  expect(newPaths(judged(CASE, { py, js: spoilt }))).toEqual(['/turns/0/lido/call/check_in/@invocation-id']);
});
