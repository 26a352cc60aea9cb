import { expect, test } from 'vitest';
import { folderWith, parity, read } from '../support/command.ts';

test('a failed turn under --resume is told, although a branch that outlives it logs after the prompt', async () => {
  const suite = folderWith({
    'cases/late.yaml': `agent: late
state: {topic: tides}
queries: [Hello, {handoverFrom: candidate}, Again]
model:
  - {turn: 1, text: One}
  - {turn: 1, text: One}
  - {turn: 2, text: Two}
  - {turn: 2, text: Two}
`,
    'agents/ts/late.ts': `import { LlmAgent, ParallelAgent } from '@google/adk';
const model = 'gemini-2.5-flash';
const slow = async () => new Promise<undefined>((done) => setTimeout(() => done(undefined), 5));
export const rootAgent = new ParallelAgent({ name: 'both', subAgents: [
  new LlmAgent({ name: 'fails', model, instruction: 'Mind {topic}.' }),
  new LlmAgent({ name: 'goes_on', model, instruction: 'Go on.', beforeModelCallback: slow }),
] });
`,
  });
  await parity(['run', '--reference', 'js', '--candidate', 'js', '--repeats', '1', '--timeout', '20'], suite);
  const { turns } = JSON.parse(read(suite, 'runs/cases/late/repeat-1/candidate/observation.json'));
  expect(turns.map(({ outcome }) => outcome)).toEqual(['completed', 'failed']);
});
