import { expect, test } from 'vitest';
import { scriptedModel } from '../../harness/model/script.ts';

const answer = async (reply, streaming = false) =>
  (await scriptedModel([reply])({ body: {}, streaming, turn: 0 })).responses;

test.each([
  [undefined, { promptTokenCount: 10, candidatesTokenCount: 5, totalTokenCount: 15 }],
  [{ promptTokenCount: 900, thoughtsTokenCount: 20, cachedContentTokenCount: 800 }, { totalTokenCount: 925 }],
  [{ totalTokenCount: 0 }, { promptTokenCount: 10, totalTokenCount: 0 }],
])('usage %j is reported as %j', async (usage, usageMetadata) => {
  expect(await answer({ text: 'Hi', usage })).toMatchObject([{ usageMetadata }]);
});

test('a reply can lack token counts', async () => {
  expect((await answer({ text: 'Hi', usage: false })).map(Object.keys)).toEqual([['candidates']]);
});

test("a chunk's counts outrank the reply's, and the joined reply has the last", async () => {
  const reply = {
    usage: { promptTokenCount: 1 },
    chunks: [{ text: 'Hi' }, { usage: { promptTokenCount: 2 } }],
  };
  const streamed = await answer(reply, true);
  expect(streamed).toMatchObject([
    { candidates: [{ finishReason: 'STOP' }], usageMetadata: { promptTokenCount: 1 } },
    { usageMetadata: { promptTokenCount: 2 } },
  ]);
  expect(streamed[1]).not.toHaveProperty('candidates');
  expect(await answer(reply)).toMatchObject([{ usageMetadata: { promptTokenCount: 2 } }]);
});

test('feedback alone has no candidates, and beside content it comes with the first chunk', async () => {
  const promptFeedback = { blockReason: 'SAFETY' };
  expect(await answer({ promptFeedback, usage: false })).toEqual([{ promptFeedback }]);
  const streamed = await answer({ promptFeedback, chunks: [{ text: 'a' }, { text: 'b' }] }, true);
  expect(streamed.map((each) => [each.promptFeedback, each.candidates.length])).toEqual([
    [promptFeedback, 1],
    [undefined, 1],
  ]);
});

test.each([
  [undefined, [undefined, 'c2ln']],
  [1, ['c2ln', undefined]],
])('signed: %s picks the part', async (signed, signatures) => {
  const [{ candidates }] = await answer({ calls: [{ call: 'a' }, { call: 'b' }], signature: 'c2ln', signed });
  expect(candidates[0].content.parts.map(({ thoughtSignature }) => thoughtSignature)).toEqual(signatures);
});
