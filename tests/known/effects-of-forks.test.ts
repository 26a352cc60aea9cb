// What follows from a known cause elsewhere, each with a fault in the very place that is put down to it.

import { expect, test } from 'vitest';
import { changing, events, inOutline, inRequests, inSession } from '../support/faults.ts';
import { exploredForm } from '../support/forms.ts';

test('a branch beside a fork may run once more only where a loop is around both', () => {
  const unlooped = inOutline('"kind":"loop"', '"kind":"sequence"');
  expect(exploredForm('app-dropped-under-replay.text-2').newPaths({ py: unlooped, js: unlooped })).toContain(
    '/turns/0/parallel_2.agent_10/agent_10/text#2',
  );
});

test('code that reads back its own write may differ only as that write does', () => {
  const js = inSession('{"read":2}', '{"read":9}');
  expect(exploredForm('retried-failures-unrecorded.output-value').newPaths({ js })).toContain(
    '/turns/3/node_3/output/read',
  );
});

test("a node's input may differ only as the output before it does", () => {
  const js = inRequests('{\\"read\\":null}', '{\\"read\\":null,\\"more\\":1}');
  expect(exploredForm('workflow-outruns-database.history-text-value-2').newPaths({ js })).toContain(
    '/turns/0/requests/6/history/text',
  );
});

test('a version that one side has saved in a further conversation does not excuse another content', () => {
  const js = changing(({ artifacts }) => {
    for (const { version, content } of artifacts)
      if (version === 1 && content.data === 'Noted by tool_9.') content.data = 'Made up.';
  });
  expect(exploredForm('answered-workflow-never-restarts.artifact-value').newPaths({ js })).toContain(
    '/turns/4/agent_6/artifact/note.txt/@content',
  );
});

test('after a hand-over, a tool may read another version of a file, but not what nobody has saved', () => {
  const js = inSession('"first":"Noted by tool_5."', '"first":"Made up."');
  expect(exploredForm('handed-over-artifacts-unseen.artifact-value-2').newPaths({ js })).toContain(
    '/turns/3/agent_1/result/tool_5/first',
  );
});

test("a key may be missing from a new conversation only if it was another user's", () => {
  const sameUser = changing(({ turns }) => {
    turns.at(-1).user = undefined;
  });
  expect(exploredForm('in-tool-confirmation-continues.state').newPaths({ py: sameUser, js: sameUser })).toContain(
    '/state/user:last_seen_count',
  );
});

test('a node that passes on an output saves that one again on resuming, and no other', () => {
  const py = changing((run) => {
    events(run).findLast(({ output }) => output === 'Answer 15.').output = 'Made up.';
  });
  expect(exploredForm('resumable-checkpoints.output').newPaths({ py })).toContain('/turns/2/node_4/output');
});

test("a template may miss an approved tool's temporary key, but that excuses nothing ahead of the template", () => {
  const js = changing(({ modelCalls }) => {
    const [part] = modelCalls[1].request.systemInstruction.parts;
    part.text = part.text.replace('Keep to tides.', 'Keep to trains.').replace('Mind  and', 'Mind 7 and');
  });
  expect(exploredForm('instruction-misses-approved-write.instruction-2').newPaths({ js })).toContain(
    '/turns/1/requests/0/instruction/text',
  );
});

test('a node may hand on what an earlier run of the node before it gave, but nothing else', () => {
  const js = changing((run) => {
    const event = events(run).findLast(({ output }) => output?.got === 'Answer 96.');
    event.output.got = 'Made up.';
  });
  expect(exploredForm('text-answers-paused-workflow.output-value-4').newPaths({ js })).toContain(
    '/turns/2/node_3/output/got',
  );
});

test('a tool that only one side has run accounts for a temporary key only if its code names that key', () => {
  const unnamed = inOutline('"temp:memo_19"', '"temp:other"');
  expect(exploredForm('approval-ignored-in-agent-node.instruction').newPaths({ py: unnamed, js: unnamed })).toContain(
    '/turns/3/requests/0/instruction/text',
  );
});

test('an item of history may move past one that a known cause has changed, but may not change', () => {
  const js = changing(({ modelCalls }) => {
    const { request } = modelCalls.find(({ turn }) => turn === 2);
    request.contents.flatMap(({ parts }) => parts).find(({ text }) => text?.includes('grade')).text = 'Made up.';
  });
  expect(exploredForm('tool-exception.history-text').newPaths({ js })).toContain('/turns/2/requests/0/history/text');
});

test('a history is not excused by what a fork changes only after that request', () => {
  const js = changing(({ modelCalls }) => {
    modelCalls.find(({ reply }) => reply === 3).request.contents[0].parts[0].text = 'Made up.';
  });
  expect(exploredForm('inner-workflow-runs-once.history-call').newPaths({ js })).toContain(
    '/turns/0/requests/3/history/text',
  );
});
