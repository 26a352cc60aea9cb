import { expect, test } from 'vitest';
import { explainDifferences } from '../../harness/known/explain.ts';
import { transcriptCells } from '../../harness/report/cells.ts';
import { traceObservation } from '../../harness/trace/build.ts';
import { transcriptOf } from '../../harness/verdict/transcript.ts';
import { edited, observed } from '../support/sessions.ts';

function rowsOf(reference, candidate, reversed = false) {
  const traces = { reference: traceObservation(reference), candidate: traceObservation(candidate) };
  const pairing = { mixed: false, reversed, names: {}, languages: {} };
  return transcriptOf(traces, explainDifferences(traces, pairing, 'exact'), pairing).map((row) =>
    transcriptCells(row, 80),
  );
}

test.each([false, true])('a row whose values agree says what differs (reversed: %s)', (reversed) => {
  const run = observed('writes-state');
  const asUser = edited(run, ({ session }) => Object.assign(session.events.at(-1).content, { role: 'user' }));
  expect(rowsOf(run, asUser, reversed).at(-1)).toEqual({
    reference: expect.stringMatching(/ \[role: model\]$/),
    candidate: expect.stringMatching(/ \[role: user\]$/),
  });
});

test("what a client was sent is told from the session's own rows", () => {
  const run = observed('writes-state');
  const items = [{ ...run.session.events.at(-1), partial: true }, ...run.session.events];
  const streamed = { ...run, via: 'server', turns: [{ outcome: 'completed', streams: [{ branch: '', items }] }] };
  const [saved, sent] = rowsOf(streamed, streamed).slice(-2);
  expect(sent.reference).toBe(`(server) ${saved.reference}`);
});
