import { describe, expect, test } from 'vitest';
import { CAUSES } from '../../findings/causes.ts';
import { borrowedEntries } from '../../harness/suite/bundled-findings.ts';
import { traceObservation } from '../../harness/trace/build.ts';
import { diffSessions } from '../../harness/verdict/diff-sessions.ts';
import { changing, events, failingWith, inRequests, replacing } from '../support/faults.ts';
import { BUNDLED_CASES, BUNDLED_ENTRIES, judged, newPaths, recorded } from '../support/recorded.ts';

const RESULTS = new Map(BUNDLED_CASES.map(({ id }) => [id, judged(id)]));
// A case in which both sides fail is broken unless it expects that.
function withoutRules(id, runs) {
  const [py, js] = Object.values(runs).map(({ turns }) => turns.findIndex(({ outcome }) => outcome === 'failed'));
  return judged(id, runs, { expect: py >= 0 && js >= 0 ? { turns: { [py + 1]: { outcome: 'failed' } } } : {} });
}
const addedPaths = (result) => newPaths(result).filter((path) => !newPaths(RESULTS.get(result.id)).includes(path));

describe('as a suite without pins', () => {
  // What an agent gets from its own call into the library looks like the result of its own logic.
  test('the bundled cases show no anonymous finding, but in what their own code returns', () => {
    const anonymous = [...RESULTS.values()].flatMap((result) => newPaths(result).map((path) => `${result.id} ${path}`));
    expect(anonymous.filter((each) => !/\/(result|output)\//.test(each))).toEqual([]);
  });

  test.each(CAUSES.map(([id]) => id))('%s fires only on cases that pin it', (cause) => {
    const pinned = BUNDLED_ENTRIES.find(({ id }) => id === cause).pins.map((pin) => pin.case);
    const failing = [...RESULTS.values()].filter(({ differences }) => differences.some((each) => each.cause === cause));
    expect(pinned).toEqual(expect.arrayContaining(failing.map(({ id }) => id)));
  });
});

/** Each cause or gap, with each case in which the runs fork at it. */
const FORKS = [...RESULTS.values()].flatMap(({ id, differences }) =>
  differences
    .filter(({ cause, missingFeature, follows, position }) => (cause || missingFeature) && !follows && position)
    .filter((each, index, all) => all.findIndex(({ finding }) => finding === each.finding) === index)
    .map(({ finding, position }) => ({ id, finding, position })),
);
const saves = ({ id }) => Object.values(recorded(id)).every(({ session }) => session?.events.length > 0);
const asks = ({ id }) => Object.values(recorded(id)).every(({ modelCalls }) => modelCalls.length > 0);

describe('a fault before the fork is reported at its own path', () => {
  const writing = changing((run) => {
    const [first] = events(run);
    first.actions = { ...first.actions, stateDelta: { ...first.actions?.stateDelta, stray: 1 } };
  });

  test.each(FORKS.filter(saves))('in the session, before $finding in $id', ({ id, finding }) => {
    const { py, js } = recorded(id);
    const result = withoutRules(id, { py, js: writing(js) });
    expect(addedPaths(result)).toEqual(['/turns/0/user/state/stray']);
    expect(result.findings.map((each) => each.id)).toContain(finding);
  });

  test.each(FORKS.filter(asks))('in the first request, before $finding in $id', ({ id, finding }) => {
    const { py, js } = recorded(id);
    const warmer = changing(({ modelCalls: [{ request }] }) => {
      request.generationConfig = { ...request.generationConfig, temperature: 2 };
    });
    const result = withoutRules(id, { py, js: warmer(js) });
    expect(addedPaths(result)).toEqual([expect.stringMatching(/^\/turns\/\d\/requests\/\d\/config\/temperature$/)]);
    expect(result.findings.map((each) => each.id)).toContain(finding);
  });
});

describe('a fault on a concurrent branch is reported at its own path', () => {
  /** Moves the run onto one branch, and lets another agent speak on a second one at the end of the fork's turn. */
  const besideAnother = (turn, text) =>
    changing((run) => {
      const end = traceObservation(run)
        .turns.slice(0, turn + 1)
        .reduce((sum, { eventCount }) => sum + eventCount, 0);
      // adk-js saves a node's input in the user's name, right after the user's own message.
      const isNodeInput = (index) => events(run)[index - 1]?.author === 'user' && events(run)[index + 1]?.nodeInfo;
      for (const event of events(run).filter(({ author }, index) => author !== 'user' || isNodeInput(index)))
        event.branch = ['fan.left', event.branch].filter(Boolean).join('.');
      const content = { role: 'model', parts: [{ text }] };
      const { invocationId } = events(run)[end - 1];
      const event = { id: 'aside', invocationId, author: 'bystander', branch: 'fan.right', content };
      events(run).splice(end, 0, event);
      if (run.via !== 'run') run.turns[turn].eventCount++;
      if (run.via === 'server') run.turns[turn].streams[0]?.items.push(event);
    });

  // A fork at the user's own message, or in an earlier turn, lies before the branches part.
  const AT_THE_ROOT = ['text-answers-paused-workflow', 'long-call-restarts-workflow'];
  const hasBranches = ({ id, finding, position }) =>
    !AT_THE_ROOT.includes(finding) && !FORKS.some((other) => other.id === id && other.position.turn < position.turn);

  test.each(FORKS.filter(saves).filter(hasBranches))('beside $finding in $id', ({ id, position: { turn } }) => {
    const { py, js } = recorded(id);
    const result = withoutRules(id, { py: besideAnother(turn, 'Left.')(py), js: besideAnother(turn, 'Right.')(js) });
    expect(newPaths(result)).toContainEqual(expect.stringMatching(/\/fan\.right\/bystander\/text$/));
  });
});

test('comparison resumes once the runs agree again', () => {
  const id = 'confirmations/in-tool-approve';
  const { py, js } = recorded(id);
  const refusing = replacing('"confirmed":true', '"confirmed":false');
  expect(newPaths(withoutRules(id, { py, js: refusing(js) }))).toEqual([
    '/turns/1/user/result/adk_request_confirmation/confirmed',
  ]);
});

test('what follows a fork is marked, and counted as unverified', () => {
  const { differences, unverified } = RESULTS.get('confirmations/in-tool-approve');
  const own = differences.filter(({ finding }) => finding === 'in-tool-confirmation-refused');
  expect(own.filter(({ follows }) => !follows)).toHaveLength(1);
  expect(own.length).toBeGreaterThan(1);
  expect(unverified).toBeGreaterThan(0);
});

describe('a fork that nothing explains', () => {
  const failing = (id, words) => {
    const { py, js } = recorded(id);
    return withoutRules(id, { py, js: failingWith(words)(js) }).findings.filter(({ status }) => status === 'new');
  };

  test('has one id in every case that shows it, and another for another failure', () => {
    const [first] = failing('tools/two-calls', 'No shelf 7');
    expect(failing('tools/writes-state', 'No shelf 12').map(({ id }) => id)).toEqual([first.id]);
    expect(failing('tools/two-calls', 'The lock is rusty')[0].id).not.toBe(first.id);
  });

  test('has a title that says who does what, and when', () => {
    const id = 'confirmations/typed-yes';
    const { py, js } = recorded(id);
    const unasked = changing((run) => Object.assign(events(run).at(-2).content.parts[0].functionResponse, { id: 'x' }));
    expect(withoutRules(id, { py, js: unasked(js) }).findings.map(({ title }) => title)).toContain(
      'Only adk-js runs `close_account` after the user types yes',
    );
  });

  test('is one finding for a renamed key, with both names', () => {
    const { py, js } = recorded('workflows/sequential-output-keys');
    const [key] = Object.keys(events(js).at(-1).actions.stateDelta);
    const { findings } = withoutRules('workflows/sequential-output-keys', {
      py,
      js: replacing(`"${key}"`, '"other"')(js),
    });
    expect(findings.filter(({ status }) => status === 'new').map(({ title }) => title)).toEqual([
      `The state key \`${key}\` of adk-python is \`other\` on adk-js`,
    ]);
  });

  test('is one finding, however many requests repeat it', () => {
    const { py, js } = recorded('core/tools-across-turns');
    const shouting = inRequests('"systemInstruction":{"parts":[{"text":"', '$&Shout. ');
    expect(newPaths(withoutRules('core/tools-across-turns', { py, js: shouting(js) }))).toHaveLength(1);
  });
});

test.each([
  ['confirmations/typed-yes', 'typed-yes-approves'],
  ['tools/unknown-tool', 'unknown-tool'],
  ['confirmations/in-workflow', 'approval-ignored-in-agent-node'],
  ['workflows/retry', 'retried-failures-unrecorded'],
])('diff names the cause in the sessions of %s, whichever comes first', (id, cause) => {
  const { py, js } = recorded(id);
  for (const [reference, candidate] of [
    [py.session, js.session],
    [js.session, py.session],
  ]) {
    const { findings, differences } = diffSessions({ reference, candidate }, 'exact', borrowedEntries());
    expect(findings.map((each) => each.id)).toContain(cause);
    expect(differences.filter(({ unexplained }) => unexplained)).toEqual([]);
  }
});
