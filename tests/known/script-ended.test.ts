import { expect, test } from 'vitest';
import { SCRIPT_ENDED } from '../../harness/core/observation.ts';
import { askingAgain, changing } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

const ID = 'context/output-key-after-remark@run';

test.each([
  ["the gateway's own words follow from an extra request", SCRIPT_ENDED, false],
  ['any other words are a fault of their own', 'Lost.', true],
])('in the final state, %s', (_name, minutes, isNew) => {
  const { py, js } = recorded(ID);
  const spoilt = changing((run) => Object.assign(run.session.state, { minutes }))(askingAgain(js));
  expect(newPaths(judged(ID, { py, js: spoilt })).includes('/state/minutes')).toBe(isNew);
});
