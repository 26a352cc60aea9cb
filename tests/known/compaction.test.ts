import { expect, test } from 'vitest';
import { changing, inOutline } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

// No case can make two events share a millisecond, so this does to a recording what adk-js then does.
const ID = 'compaction/above-threshold';
const losingReply = changing((run) => run.modelCalls.at(-1).request.contents.splice(1, 1));

test('the reply after a summary that adk-js leaves out is a named finding', () => {
  const { py, js } = recorded(ID);
  const result = judged(ID, { py, js: losingReply(js) });
  expect(result.findings.map(({ id }) => id)).toContain('summary-drops-next-event');
  expect(newPaths(result)).toEqual([]);
});

test("with another retention, the same loss is the port's", () => {
  const { py, js } = recorded(ID);
  const port = inOutline('"eventRetentionSize":2', '"eventRetentionSize":1')(losingReply(js));
  expect(newPaths(judged(ID, { py, js: port }))).toEqual(['/turns/1/requests/1/history/text']);
});

test("the wording of the frameworks' request for a summary is cosmetic, and what it quotes is not", () => {
  const { py, js } = recorded(ID);
  expect(judged(ID).differences).toContainEqual(
    expect.objectContaining({ path: '/turns/1/requests/0/instruction', severity: 'cosmetic' }),
  );
  const misquoting = changing((run) => {
    const [part] = run.modelCalls[1].request.contents[0].parts;
    part.text = part.text.replace('at dawn', 'at dusk');
  });
  expect(newPaths(judged(ID, { py, js: misquoting(js) }))).toEqual(['/turns/1/requests/0/history/text']);
});
