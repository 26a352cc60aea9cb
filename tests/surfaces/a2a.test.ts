import { expect, test } from 'vitest';
import { dimensions, edited, observed, runDifferences, structural, unexplained } from '../support/sessions.ts';

const text = (value) => [{ kind: 'text', text: value }];
const status = (state, parts, final = false) => ({
  kind: 'status-update',
  final,
  status: { state, message: parts && { role: 'agent', parts } },
});
const artifact = (parts, append) => ({ kind: 'artifact-update', append, artifact: { artifactId: 'a', parts } });
const served = (runtime, items) => ({
  // Only `adk run`, which saved these sessions, adds the time.
  ...edited(observed('writes-state', runtime), ({ session }) => delete session.state._time),
  via: 'a2a',
  turns: [
    {
      outcome: 'completed',
      streams: [
        { branch: '', items: [status('submitted'), status('working'), ...items, status('completed', undefined, true)] },
      ],
    },
  ],
});
const py = served('py', [status('working', text('Done.')), artifact(text('Done.'))]);
const js = served('js', [artifact(text('Do'), true), artifact(text('Done.'))]);
const itemsOf = (run) => run.turns[0].streams[0].items;

test('content as updates against content as artifacts is recognised', () => {
  const found = structural(runDifferences(py, js, true));
  expect(found).not.toEqual([]);
  expect(unexplained(found)).toEqual([]);
});

test.each([
  ['other content', (run) => itemsOf(run).splice(3, 1, artifact(text('Undone.')))],
  ['lost content', (run) => itemsOf(run).splice(2, 2)],
  ['another last state', (run) => itemsOf(run).splice(4, 1, status('failed', undefined, true))],
  ['an earlier update that is not working', (run) => itemsOf(run).splice(2, 0, status('input-required'))],
  ['a completed task that is not final', (run) => itemsOf(run).splice(4, 1, status('completed'))],
])('%s is still found behind it', (_what, edit) => {
  expect(dimensions(unexplained(runDifferences(py, edited(js, edit), true)))).toEqual(['task-states']);
});
