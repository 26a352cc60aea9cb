// Forms of known causes that `explore` met outside the bundled cases. Each fixture is a case with both pinned runs of it.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseJson } from '../../harness/core/json-text.ts';
import { inOutline, inRequests, inSession, inTurns, replacing } from '../support/faults.ts';
import { judged, newPaths } from '../support/recorded.ts';

const FORMS = [
  {
    name: 'answer-fails-first-agent',
    finding: 'answer-restarts-tree',
    js: inTurns('"failed"', '"canceled"'),
    at: '/turns/1/outcome',
  },
  {
    name: 'answers-on-two-branches',
    finding: 'answer-branch',
    js: inSession('Oak', 'Wrong'),
    at: '/turns/1/question_3@1/user/result/adk_request_input/result',
  },
  {
    name: 'callback-answer-breaks-schema',
    finding: 'callback-answer-not-in-output-key',
    py: replacing('input_value', 'Something else'),
    at: '/turns/0/agent_1/error',
  },
  {
    name: 'callback-answer-of-agent-tool',
    finding: 'agent-tool-answer-lost',
    py: inSession('From afterModel.', 'Wrong'),
    at: '/turns/0/agent_1/result/agent_2/result',
  },
  {
    name: 'callback-text-after-two-transfers',
    finding: 'after-agent-after-transfer',
    js: inSession('Answer 90.', 'Wrong'),
    at: '/turns/0/agent_2/text',
  },
  {
    name: 'empty-node-input',
    finding: 'node-without-input-history',
    py: inSession('Hello.', 'Wrong'),
    at: '/turns/0/requests/1/history/text',
  },
  {
    name: 'exception-beside-other-calls',
    finding: 'tool-exception',
    js: replacing('It jammed', 'Something else'),
    at: '/turns/0/agent_1/result/tool_2',
  },
  {
    name: 'exception-in-sequence-over-a2a',
    finding: 'tool-exception',
    js: inSession("Error in tool 'tool_3': It jammed, as planned.", 'Wrong'),
    at: '/turns/0/(a2a)/artifact/result/tool_3',
  },
  {
    name: 'first-node-gets-answer',
    finding: 'rerun-start-gets-answer',
    js: inSession('Oak', 'Wrong'),
    at: '/turns/1/user/result/adk_request_input/result',
  },
  {
    name: 'group-tool-called-twice',
    finding: 'agent-tool-remembers',
    js: inRequests('From afterModel.', 'Wrong'),
    at: '/turns/0/requests/4/history/text',
  },
  {
    name: 'inner-output-key-at-pause',
    finding: 'output-key-erased',
    js: inSession('"memo":""', '"memo":"Wrong"'),
    at: '/turns/0/agent_1/state/memo',
  },
  {
    name: 'launched-agent-with-output-key',
    finding: 'output-key-erased',
    js: inSession('"memo":""', '"memo":"Wrong"'),
    at: '/turns/0/agent_3/state/memo',
  },
  {
    name: 'launcher-runs-again',
    finding: 'answered-node-runs-again',
    js: inSession('Elm', 'Wrong'),
    at: '/turns/2/user/result/adk_request_input/result',
  },
  {
    name: 'model-error-beside-branch',
    finding: 'model-http-error',
    js: inSession('"done":true', '"done":false'),
    at: '/turns/1/requests/1/history/result/tool_4',
  },
  {
    name: 'node-tool-called-twice',
    finding: 'inner-workflow-runs-once',
    js: inSession('"done":true', '"done":false'),
    at: '/turns/0/workflow_2@‹workflow_2#1›/node_3/text',
  },
  {
    name: 'node-tool-error-caught',
    finding: 'node-tool-under-group-fails',
    py: inOutline('"kind":"node"', '"kind":"function"'),
    at: '/turns/0/workflow_3@‹workflow_3#1›/node_4/output',
  },
  {
    name: 'output-key-at-credential',
    finding: 'output-key-erased',
    js: inSession('"memo":""', '"memo":"Wrong"'),
    at: '/turns/0/agent_1/state/memo#2',
  },
  {
    name: 'pause-in-parallel-in-sequence',
    finding: 'pause-ignored-by-sequence',
    js: inOutline('"kind":"sequence"', '"kind":"parallel"'),
    at: '/turns/0/requests/2',
  },
  {
    name: 'pause-in-sequence-tool',
    finding: 'pause-ignored-by-sequence',
    js: inOutline('"kind":"sequence"', '"kind":"parallel"'),
    at: '/turns/0/agent_1/state/agent_5_before_agent',
  },
  {
    name: 'plugin-answers-under-replay',
    finding: 'app-dropped-under-replay',
    py: inSession('From beforeModel.', 'Wrong'),
    at: '/turns/0/agent_1/text',
  },
  {
    name: 'plugin-replaces-inner-message',
    finding: 'agent-tool-skips-plugins',
    py: inRequests('After 0 runs.', 'Wrong'),
    at: '/turns/0/requests/1/history/text',
  },
  {
    name: 'plugin-result-under-replay',
    finding: 'app-dropped-under-replay',
    js: inSession('Hello.', 'Wrong'),
    at: '/turns/0/user/text',
  },
  {
    name: 'plugin-write-parts-texts',
    finding: 'plugin-agent-hook-never-called',
    js: inSession('Second.', 'Wrong'),
    at: '/turns/0/agent_2/text',
  },
  {
    name: 'remark-in-inner-output-key',
    finding: 'output-key-accumulates',
    js: inSession('Inner.', 'Wrong'),
    at: '/turns/0/agent_1/state/memo',
  },
  {
    name: 'replaced-chunks-of-call',
    finding: 'replaced-chunks-saved',
    py: inSession('From afterModel.', 'Wrong'),
    at: '/turns/0/(server)/agent_1/text',
  },
  {
    name: 'resumable-answer-saved',
    finding: 'resumable-checkpoints',
    py: inOutline('"resumable":true', '"resumable":false'),
    at: '/turns/0/workflow_1/action/agentState#3/input',
  },
  {
    name: 'scoped-key-in-new-session',
    finding: 'output-key-erased',
    js: inSession('"memo":""', '"memo":"Wrong"'),
    at: '/turns/1/agent_1/state/memo',
  },
  {
    name: 'skip-inside-agent-tool',
    finding: 'agent-tool-skip-ignored',
    js: inSession('(script ended)', 'Wrong'),
    at: '/turns/0/agent_1/result/agent_2/result',
  },
  {
    name: 'streamed-transfer-and-back',
    finding: 'streaming-extra-request',
    js: inRequests('Hello.', 'Wrong'),
    at: '/turns/0/requests/0/history/text',
  },
  {
    name: 'structured-answer-replaced',
    finding: 'structured-answer-steps',
    py: inSession('Plain.', 'Wrong'),
    at: '/turns/0/agent_1/text',
  },
  {
    name: 'structured-answer-with-model-callback',
    finding: 'structured-answer-steps',
    py: inSession('Fine', 'Wrong'),
    at: '/turns/0/agent_1/signal/skipSummarization',
  },
  {
    name: 'structured-answers-in-loop',
    finding: 'structured-answer-steps',
    py: inSession('Fine', 'Wrong'),
    at: '/turns/0/agent_2/signal/skipSummarization#2',
  },
  {
    name: 'task-in-second-turn',
    finding: 'task-node-input-ignored',
    js: inSession('Go on.', 'Wrong'),
    at: '/turns/1/requests/0/history/text',
  },
  {
    name: 'text-answer-before-failure',
    finding: 'text-answers-paused-workflow',
    py: inSession('adk_request_input', 'ask_twice'),
    at: '/turns/1/requests/0',
  },
  {
    name: 'text-past-pause-on-branch',
    finding: 'text-answers-paused-workflow',
    js: inSession('Go on.', 'Wrong'),
    at: '/turns/1/user/text',
  },
  {
    name: 'text-past-paused-node-tool',
    finding: 'pending-call-sent-unanswered',
    js: inSession('Go on.', 'Wrong'),
    at: '/turns/1/user/text',
  },
  {
    name: 'thought-in-inner-output-key',
    finding: 'output-key-keeps-thoughts',
    js: inSession('Inner.', 'Wrong'),
    at: '/turns/0/agent_1/state/memo',
  },
  {
    name: 'two-transfers-with-callback',
    finding: 'after-agent-after-transfer',
    js: inOutline('"afterAgent"', '"beforeTool"'),
    at: '/turns/0/agent_1/state/agent_1_after_agent#2',
  },
  {
    name: 'typed-root-takes-next-turn',
    finding: 'typed-agent-cannot-transfer',
    js: inOutline('"hasOutputSchema":true', '"hasOutputSchema":false'),
    at: '/turns/1/agent_2/text',
  },
  {
    name: 'typed-yes-for-in-tool-request',
    finding: 'in-tool-confirmation-refused',
    js: inRequests('Hello.', 'Wrong'),
    at: '/turns/0/requests/0/history/text',
  },
];

const stored = (name) => parseJson(readFileSync(new URL(`../fixtures/explored/${name}.json`, import.meta.url), 'utf8'));

test.each(FORMS)('$name is $finding, and nothing new', ({ name, finding }) => {
  const { case: testCase, ...runs } = stored(name);
  const result = judged(name, runs, testCase);
  expect(result.findings.map(({ id }) => id)).toContain(finding);
  expect(newPaths(result)).toEqual([]);
});

test.each(FORMS)('in $name, $finding does not explain a fault at $at', ({ name, py, js, at }) => {
  const { case: testCase, ...runs } = stored(name);
  const spoilt = { py: py?.(runs.py) ?? runs.py, js: js?.(runs.js) ?? runs.js };
  expect(newPaths(judged(name, spoilt, testCase))).toContain(at);
});
