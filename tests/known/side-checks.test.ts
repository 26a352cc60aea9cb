import { expect, test } from 'vitest';
import { adding, changing, endingEarly, events, replacing } from '../support/faults.ts';
import { judged, recorded } from '../support/recorded.ts';

const checksOf = (id, spoil) => {
  // Both sides are the same, so that no comparison could find the fault.
  const run = spoil(recorded(id).js);
  const { differences } = judged(id, { py: run, js: run }, { expect: {} });
  return differences.filter(({ check, side }) => check && side === 'candidate').map(({ check }) => check);
};
const resultIn = (run) =>
  events(run).findLastIndex(({ content }) => content?.parts[0].functionResponse?.name === 'close_account');
const asJob = replacing('"gated":true', '"gated":true,"longRunning":true');
const APPROVE = 'confirmations/approve';

test.each([
  ['an approved tool that runs once', (run) => run, []],
  ['an approved tool that runs twice', (run) => adding(resultIn(run) + 1, {})(run), ['approved-runs-once']],
  ['an approved tool that never runs', endingEarly(2), ['approved-runs-once']],
  ['an approved long-running tool that gives no result', (run) => asJob(endingEarly(2)(run)), []],
  [
    'an approved long-running tool that runs twice',
    (run) => asJob(adding(resultIn(run) + 1, {})(run)),
    ['approved-runs-once'],
  ],
  ['a rejected tool that runs', replacing('"confirmed":true', '"confirmed":false'), ['unapproved-never-runs']],
  [
    'a request with an unanswered call',
    changing((run) => run.modelCalls.at(-1).request.contents.pop()),
    ['valid-request'],
  ],
])('%s, on both sides alike', (_name, spoil, failed) => {
  expect(checksOf(APPROVE, spoil)).toEqual(failed);
});

test.each([
  ['confirmations/ungated-sibling', 'results-lost-at-confirmation'],
  ['confirmations/two-in-two-turns', 'pending-call-sent-unanswered'],
  ['ag-ui/two-interrupts', 'pending-call-sent-unanswered'],
])('the request that Gemini would refuse in %s comes of %s', (id, finding) => {
  expect(judged(id).differences.filter(({ check }) => check === 'valid-request')).toMatchObject([
    { side: 'candidate', finding },
  ]);
});
