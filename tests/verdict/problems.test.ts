import { expect, test } from 'vitest';
import { judged, recorded } from '../support/recorded.ts';

const ID = 'tools/writes-state';
function withCandidate(changes, caseChanges) {
  const { py, js } = recorded(ID);
  return judged(ID, { py, js: { ...js, ...changes } }, caseChanges);
}
const ended = (outcome, detail) => ({ turns: [{ outcome, detail }], session: undefined });
const trouble = (kind) => ({ troubles: [{ kind, detail: 'DETAIL' }] });

test.each([
  ['slow', ended('timed-out', 'no end after 9 s'), 'inconclusive', 'Raise --timeout'],
  ['relay', ended('failed', 'fetch failed'), 'inconclusive', 'Run it again'],
  ['gateway-connection', ended('failed', 'httpx.ReadError'), 'inconclusive', 'Run it again'],
  ['gateway-fault', ended('failed', '500'), 'inconclusive', 'Run it again'],
  ['endpoint', ended('failed', '404'), 'broken', 'Replace that call'],
])('trouble of the kind %s is no finding, and the same ending without it is one', (kind, ending, verdict, fix) => {
  const result = withCandidate({ ...ending, ...trouble(kind) });
  expect(result).toMatchObject({ verdict, findings: [] });
  expect(result.problem.cause).toMatch(new RegExp(`adk-js 2.0.0 .*DETAIL.*\\n.*${fix}`));
  expect(withCandidate(ending).verdict).toBe('diverged');
});

test('a side that hangs up by choice, or is meant to time out, is still judged', () => {
  expect(withCandidate({ ...ended('failed', 'TimeoutError'), ...trouble('gateway-connection') }).verdict).toBe(
    'diverged',
  );
  const endless = { ...ended('timed-out', 'no end after 9 s'), ...trouble('slow') };
  expect(withCandidate(endless, { expect: { outcome: 'timed-out' } }).verdict).toBe('diverged');
});

test('creating a cache on both sides does not outrun the script', () => {
  const runs = recorded(ID);
  for (const run of Object.values(runs))
    run.modelCalls.push({ turn: 0, model: 'v1beta/cachedContents', request: {}, status: 200, responses: [{}] });
  expect(judged(ID, runs).problem).toBeUndefined();
});

test.each([
  ['Error: No such option: --in_memory', 'refuses the command line'],
  ["error: unknown option '--bundle'", 'refuses the command line'],
  ["ImportError: cannot import name 'Workflow' from 'google.adk'", 'Choose a release that has it'],
  ["The requested module '@google/adk' does not provide an export named 'Novel'", 'Choose a release that has it'],
  ["ModuleNotFoundError: No module named 'rates'", 'Install the package'],
  ["KeyError: 'SHOP_URL'", '--env'],
  ['no end after 5 s', 'Raise --timeout'],
  ['killed by a signal', 'fewer --jobs'],
  ['its server did not start: exit code 1', 'the agent loads'],
  ["NameError: name 'tool' is not defined", 'Correct the agent'],
])('the load error %j is shown with its fix', (loadError, fix) => {
  const { verdict, problem } = withCandidate({ loadError, turns: [] });
  expect(verdict).toBe('broken');
  expect(problem.cause).toContain(loadError);
  expect(problem.cause).toContain(fix);
  expect(problem.cause.includes('Correct the agent')).toBe(fix === 'Correct the agent');
});
