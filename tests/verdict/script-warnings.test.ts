import { expect, test } from 'vitest';
import { scriptWarnings } from '../../harness/verdict/script-warnings.ts';

/** Each side is given as the turn, counted from 0, in which it got each reply. */
function warningsFor(replies, reference, candidate) {
  const run = (turns) => ({ modelCalls: turns.map((turn, reply) => ({ turn, reply })) });
  return scriptWarnings(
    { model: Array(replies).fill({}) },
    {
      reference: { ...run(reference), runtime: 'py', version: '2' },
      candidate: { ...run(candidate), runtime: 'js', version: '1' },
    },
  );
}

test('a script that either side plays to its end earns no warning', () => {
  expect(warningsFor(3, [0, 1], [0, 1, 1])).toEqual([]);
});

test('replies that neither side used are named', () => {
  expect(warningsFor(3, [0], [0])).toEqual(['Neither side used scripted replies 2, 3.']);
});

test("the first reply that one side's extra request took early is named", () => {
  expect(warningsFor(3, [0, 1, 2], [0, 0, 1])).toEqual([
    expect.stringMatching(/^Scripted reply 2 went to turn 2 on adk-python 2 and turn 1 on adk-js 1/),
  ]);
});
