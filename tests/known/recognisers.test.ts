import { beforeAll, expect, test } from 'vitest';
import { RECOGNISERS } from '../../findings/recognisers.ts';
import { bundledCases, observeAll, pinned } from '../../scripts/bundled.ts';
import { runDifferences, structural, unexplained } from '../support/sessions.ts';

const replacing = (from, to) => (run) => JSON.parse(JSON.stringify(run).replaceAll(from, to));
const changing = (change) => (run) => {
  const copy = structuredClone(run);
  change(copy);
  return copy;
};
const events = (run) => run.session.events;
const sent = (run) => run.turns[0].streams[0].items;
const adding = (index, event) =>
  changing((run) => {
    events(run).splice(index, 0, { ...events(run)[index - 1], id: 'added', ...event });
    if (run.turns[0].eventCount) run.turns[0].eventCount++;
  });

// Real faults where a recogniser is at work. For each recogniser: [case, runtime, what goes wrong in its run].
const FAULTS = {
  'a2a-content-carrier': [
    ['task-states/plain-answer', 'py', changing((run) => sent(run).splice(-2, 1))],
    ['task-states/plain-answer', 'js', changing((run) => sent(run).splice(2, 1))],
    ['streaming/node-messages@a2a', 'py', replacing('"text":"end."', '"text":"start."')],
  ],
  'a2a-failure-text': [['task-states/node-raises', 'js', replacing('Agent run failed: ', 'All is well: ')]],
  'a2a-pause-not-final': [['task-states/input-then-text', 'js', replacing('"final":false', '"final":true')]],
  'agent-node-identity': [['workflows/agent-nodes', 'js', replacing('Your internal name', 'Your name')]],
  'agent-node-input': [
    ['workflows/agent-nodes', 'js', changing((run) => Object.assign(events(run)[3].content.parts[0], { text: 'Hm' }))],
    [
      'workflows/agent-nodes',
      'js',
      replacing('"contents":[{"parts":[{"text":"Bonjour', '"contents":[{"parts":[{"text":"Salut'),
    ],
  ],
  'answer-branch': [
    ['workflows/nodes-as-tools', 'py', changing((run) => Object.assign(events(run)[6], { branch: 'other' }))],
  ],
  'artifact-event-split': [
    [
      'streaming/artifact-beside-state@server',
      'py',
      changing((run) => sent(run).push(sent(run).find(({ actions }) => actions.stateDelta.note))),
    ],
  ],
  'artifact-list-placement': [['core/artifacts', 'js', replacing('[\\"note.txt\\",', '[')]],
  'confirmation-pause': [['confirmations/approve', 'py', replacing('please approve or reject."', 'ask again."')]],
  'exit-loop-result': [['workflows/exit-loop-keeps-output', 'js', replacing('"result":""', '"result":"left"')]],
  'finish-task-skip-summarization': [
    [
      'workflows/task-agent-then-gate',
      'py',
      replacing('"skipSummarization":true', '"skipSummarization":true,"escalate":true'),
    ],
  ],
  'list-result-key': [['tools/list-result', 'js', replacing('"results":[', '"results":[1,')]],
  'load-memory-result': [['context/empty-memory', 'js', replacing('"memories":[]', '"memories":[1]')]],
  'lone-agent-identity': [
    ['transfers/both-options-off', 'js', replacing('"systemInstruction":{"parts":[{"text":"', '$&Shout. ')],
  ],
  'map-value-schema': [
    ['tools/map-argument', 'js', replacing('"votes":{"type":"OBJECT"', '$&,"additionalProperties":{"type":"STRING"}')],
  ],
  'mcp-is-error': [['widgets/mcp-resource', 'py', replacing('"isError":false', '"isError":true')]],
  'node-error-code': [
    ['task-states/node-raises', 'js', replacing('"errorMessage":"Nothing', '"errorMessage":"Little')],
  ],
  'node-run-numbers': [
    ['workflows/self-loop', 'js', replacing('"path":"countdown.launch"', '"path":"countdown.launch@2"')],
  ],
  'node-tool-long-running': [
    ['workflows/nodes-as-tools', 'js', replacing(/"longRunningToolIds":\["[\da-f-]+"\]/g, '"longRunningToolIds":[]')],
  ],
  'node-tool-path': [['workflows/nodes-as-tools', 'js', replacing('"path":"paint.spray"', '"path":"spray"')]],
  'node-tool-response-schema': [
    [
      'workflows/nodes-as-tools',
      'js',
      replacing('{"name":"measure","description"', '{"response":{"type":"STRING"},"name":"measure","description"'),
    ],
  ],
  'optional-nullable': [
    [
      'human-input/request-input-tool',
      'js',
      replacing('"required":["message"]', '"required":["message","response_schema"]'),
    ],
  ],
  'output-key-accumulates': [
    ['context/output-key-after-remark@run', 'js', replacing('"minutes":"Carried."', '"minutes":"Lost."')],
    ['context/output-key-after-remark@run', 'py', replacing('"minutes":"Counting. "', '"minutes":"Other"')],
    [
      'context/output-key-after-remark@run',
      'py',
      changing((run) => Object.assign(run.session.state, { minutes: 'Lost.' })),
    ],
    [
      'context/output-key-after-remark@ag-ui',
      'js',
      changing((run) => Object.assign(sent(run).at(-2).snapshot, { minutes: 'Lost.' })),
    ],
  ],
  'output-key-keeps-thoughts': [
    [
      'context/output-key-with-thought',
      'js',
      replacing('"minutes":"Nobody objected. Carried."', '"minutes":"Nobody objected. "'),
    ],
  ],
  'parallel-worker-numbering': [
    ['workflows/mapped-over-list', 'js', replacing('"branch":"wash@1"', '"branch":"wash@0"')],
  ],
  'partial-function-calls': [
    [
      'confirmations/approve-while-streaming',
      'py',
      changing((run) => Object.assign(sent(run)[0].content.parts[0].functionCall, { args: {} })),
    ],
    ['confirmations/approve-while-streaming', 'py', changing((run) => sent(run).unshift(sent(run)[0]))],
  ],
  'pause-schema-closed': [['workflows/typed-pause', 'js', replacing('"required":["euros"]', '"required":[]')]],
  'peer-failure-shape': [
    ['task-states/peer-fails', 'js', replacing('"errorMessage":"The depot', '"errorMessage":"The van')],
  ],
  'remote-skip-summarization': [
    [
      'task-states/peer-completes',
      'py',
      replacing('"skipSummarization":true', '"skipSummarization":true,"escalate":true'),
    ],
  ],
  'resume-invocation': [['confirmations/approve', 'js', replacing('"confirmed":true', '"confirmed":false')]],
  'state-in-instruction': [
    ['patterns/object-through-state', 'js', replacing('this: {\\"topping\\":\\"olives', 'this: {\\"topping\\":\\"ham')],
    ['workflows/data-into-agent', 'js', replacing('at {\\"per_room\\":40', '$&.5')],
    ['workflows/data-into-agent', 'js', replacing('\\"rooms\\":3', '\\"rooms\\":4')],
  ],
  'streaming-empty-event': [
    ['transfers/while-streaming@a2a', 'js', adding(5, {})],
    ['streaming/remark-call-and-answer', 'js', adding(5, {})],
  ],
  'streaming-extra-request': [
    ['transfers/while-streaming@a2a', 'js', changing((run) => run.modelCalls.push(run.modelCalls.at(-1)))],
    ['transfers/while-streaming@a2a', 'js', changing((run) => Object.assign(events(run)[5], { author: 'repairs' }))],
  ],
  'streaming-peer-state-lost': [
    ['task-states/streaming-peer-completes', 'py', replacing('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED')],
  ],
  'streaming-repeats-writes': [
    [
      'context/output-key-after-remark@a2a',
      'js',
      changing((run) => Object.assign(events(run)[4].actions.stateDelta, { minutes: 'Other' })),
    ],
  ],
  'structured-answer-steps': [
    ['tools/output-schema-with-tools', 'js', replacing('{\\"euros\\":240}', '{\\"euros\\":24}')],
  ],
  'transfer-signature': [['transfers/to-sub-agent', 'py', replacing('"enum":["billing",', '"enum":[')]],
  'void-result': [['plugins/counts-hooks', 'js', replacing('"response":{}', '"response":{"result":0}')]],
  'workflow-authorship': [
    ['workflows/nested', 'js', replacing('"author":"test_sound"', '"author":"build_stage"')],
    ['ag-ui/workflow', 'js', replacing('"delta":"back"', '"delta":"side"')],
    [
      'task-states/workflow-outputs',
      'js',
      changing((run) =>
        sent(run).splice(2, 0, { ...sent(run)[2], artifact: { ...sent(run)[2].artifact, artifactId: 'again' } }),
      ),
    ],
  ],
  'workflow-pause-events': [['workflows/pause', 'js', replacing('"agentState":{', '"agentState":{"other":1,')]],
};
const ROWS = Object.entries(FAULTS).flatMap(([id, rows]) => rows.map((row) => [id, ...row]));

const runs = new Map();
beforeAll(async () => {
  const cases = bundledCases.filter(({ id }) => ROWS.some(([, caseId]) => caseId === id));
  for (const [index, { reference, candidate }] of (await observeAll(cases, pinned, false)).entries())
    runs.set(cases[index].id, { py: reference, js: candidate });
});

const compare = ({ py, js }) => runDifferences(py, js, true);

test('an extra request after an interim result, which both runtimes show the model, is not the known one', async () => {
  const interim = bundledCases.find(({ id }) => id === 'tools/long-running-interim-result');
  const [{ reference: py, candidate: js }] = await observeAll([{ ...interim, via: 'a2a' }], pinned, false);
  expect(unexplained(compare({ py, js })).filter(({ dimension }) => dimension === 'model-requests')).toEqual([]);
  const asksAgain = changing((run) => run.modelCalls.push(run.modelCalls.at(-1)))(js);
  expect(unexplained(compare({ py, js: asksAgain }))).toContainEqual(expect.objectContaining({ kind: 'request' }));
});

test('every recogniser is tried with a fault', () => {
  expect(Object.keys(FAULTS).sort()).toEqual(RECOGNISERS.map(({ id }) => id).sort());
});

test.each(ROWS)('behind %s, a fault in %s on %s is still found', (id, caseId, runtime, spoil) => {
  const pair = runs.get(caseId);
  const before = compare(pair);
  expect(before.map(({ recognised }) => recognised)).toContain(id);
  const after = compare({ ...pair, [runtime]: spoil(pair[runtime]) });
  expect(unexplained(after)).not.toEqual(unexplained(before));
  expect(unexplained(after).length).toBeGreaterThanOrEqual(unexplained(before).length);
});

test.each(ROWS.map(([, caseId]) => caseId).filter((id, index, all) => all.indexOf(id) === index))(
  'once both runtimes behave alike in %s, no recogniser makes a difference of it',
  (caseId) => {
    // A difference elsewhere keeps the recognisers at work.
    const marked = changing((run) => Object.assign(run.session.state, { mark: 1 }));
    for (const run of Object.values(runs.get(caseId)))
      expect(structural(compare({ py: run, js: marked(run) })).map(({ path }) => path)).toEqual(['/state/mark']);
  },
);
