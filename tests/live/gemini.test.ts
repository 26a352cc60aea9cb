import { expect, test } from 'vitest';
import { folderWith, parity, resultsIn } from '../support/command.ts';

// The only test that reaches a real model, with the credentials of whoever turns it on.
test.runIf(process.env.ADK_PARITY_LIVE === '1')('both runtimes hold a conversation with Gemini', async () => {
  const out = folderWith();
  const { exitCode } = await parity(['run', '--live', '--filter', 'core/plain-chat', '--max-model-calls', '30'], out);
  expect(exitCode).toBe(0);
  expect(resultsIn(out).usage.outputTokens).toBeGreaterThan(0);
});
