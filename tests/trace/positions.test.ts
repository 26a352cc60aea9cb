import { expect, test } from 'vitest';
import { traceObservation } from '../../harness/trace/build.ts';
import { recorded } from '../support/recorded.ts';

const traceOf = (id, runtime) => traceObservation(recorded(id)[runtime]);

test.each(['py', 'js'])('on %s, a request stands at the step that holds its answer', (runtime) => {
  const { requests, turns } = traceOf('tools/list-result', runtime);
  const saved = turns[0].steps;
  expect(requests.map(({ position }) => [saved[position.step].kind, position.reply])).toEqual([
    ['call', 0],
    ['text', 1],
  ]);
});

test('the requests of parallel agents stand on their own branches', () => {
  const { requests } = traceOf('workflows/parallel-agents', 'js');
  const concurrent = requests.filter(({ position }) => position.branch !== '');
  expect(new Set(concurrent.map(({ position }) => position.branch)).size).toBeGreaterThan(1);
  for (const { agent, position } of concurrent) expect(position.branch.split('.').at(-1)).toBe(agent);
});

test('a run that saved no session is placed by its requests', () => {
  const { hasSession, turns, requests } = traceOf('tools/throws', 'py');
  expect({ hasSession, end: turns[0].position.step }).toEqual({ hasSession: false, end: requests.length });
});

test('what a client was sent stands where the step that it repeats does', () => {
  const { steps } = traceOf('task-states/plain-answer', 'js').turns[0];
  const [saved, sent] = steps.filter(({ kind, author }) => kind === 'text' && author !== 'user');
  expect(sent).toMatchObject({ outside: 'a2a', isCopy: true, position: saved.position });
});
