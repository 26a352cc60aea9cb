// Conditions that keep a rule from excusing too much, each with a fault in the very place that the rule excuses.

import { expect, test } from 'vitest';
import { spells } from '../../harness/known/refused-values.ts';
import { differsOnlyAt } from '../../harness/known/templates.ts';
import { changing, events, inOutline, inRequests, inSession, inTurns } from '../support/faults.ts';
import { exploredForm } from '../support/forms.ts';

const responsesIn = (run) =>
  events(run).flatMap(({ content }) => content?.parts?.flatMap((part) => part.functionResponse ?? []) ?? []);
const anyPathWith = (text) => expect.stringContaining(text);

test('an inner agent that stops empty after a sign-in is excused only at a tool that asks for a credential', () => {
  const form = exploredForm('agent-tool-misses-temp-state.result-value');
  const js = inOutline('"asksForCredential":true', '"asksForCredential":false');
  expect(form.newPaths({ js })).toContain('/turns/2/agent_2/result/agent_3/result');
});

test("an empty result of an agent tool is excused only where adk-python's is the skipping tool's answer", () => {
  const form = exploredForm('agent-tool-skip-ignored.handed-outwards');
  const py = changing((run) => {
    responsesIn(run).find(
      ({ name, response }) => name === 'agent_2' && response.result?.includes('Kim Lee'),
    ).response.result = 'Made up.';
  });
  expect(form.newPaths()).toEqual([]);
  expect(form.newPaths({ py })).toContain('/turns/1/agent_1/result/agent_2/result');
});

test("an error hook's answer may be rewritten only into words of the code", () => {
  const form = exploredForm('model-error-hook-fails-turn.author');
  const withHook = changing(
    ({
      outline: {
        plugins: [plugin],
      },
    }) => {
      plugin.hooks.push('afterModel');
      plugin.literals.push('Rewritten.');
    },
  );
  const saying = (text) => ({
    py: (run) => inTurns('From onModelError.', text)(inSession('From onModelError.', text)(withHook(run))),
    js: withHook,
  });
  expect(form.newPaths(saying('Rewritten.'))).toEqual([]);
  expect(form.newPaths(saying('Made up.'))).toContainEqual(anyPathWith('/turns/2/agent_2/text'));
});

test("a node in a cycle may be shown the late events of its last run, but not an earlier turn's", () => {
  const js = changing((run) => {
    const [, old] = events(run).flatMap(
      ({ content }) => content?.parts?.filter((part) => part.functionCall?.name === 'tool_7') ?? [],
    );
    const { parts } = run.modelCalls.filter(({ turn }) => turn === 1)[3].request.contents[1];
    parts[0].functionCall.args = old.functionCall.args;
  });
  expect(exploredForm('workflow-outruns-database.history-call').newPaths({ js })).toContain(
    '/turns/1/requests/3/history/call/tool_7',
  );
});

test("after unlike opening messages a node's output may differ, but not a tool's result", () => {
  const js = changing((run) => {
    responsesIn(run).findLast(({ name }) => name === 'tool_15').response.got[0] = true;
  });
  expect(exploredForm('resume-prompts-for-pending-call.output-value').newPaths({ js })).toContain(
    '/turns/2/agent_11/result/tool_15/got/0',
  );
});

test('a request past the script does not follow a fork after which the runs have met again', () => {
  const js = changing(({ modelCalls }) => modelCalls.push({ ...modelCalls.at(-1), reply: undefined }));
  expect(exploredForm('agent-tool-skip-ignored.text-value').newPaths({ js })).toContainEqual(
    anyPathWith('/turns/3/requests/'),
  );
});

test("checkpoints may differ in which concurrent node ended first, but not in a node's own course", () => {
  const js = changing((run) => {
    const states = events(run).flatMap(({ actions }) => actions?.agentState?.nodes?.agent_11 ?? []);
    states[1].status = 4;
  });
  expect(exploredForm('pairing.action-value').newPaths({ js })).toContainEqual(anyPathWith('/nodes/agent_11/status'));
});

test('a template may miss the newest write, but not show a value that its key never had', () => {
  const js = changing(({ modelCalls }) => {
    const [part] = modelCalls[9].request.systemInstruction.parts;
    part.text = part.text.replace('Answer 21.', 'Answer 100.');
  });
  expect(exploredForm('workflow-outruns-database.instruction').newPaths({ js })).toContain(
    '/turns/0/requests/9/instruction/text',
  );
});

test('a call that one history lacks goes with its result only if it was really made', () => {
  const py = changing(({ modelCalls }) => {
    const calls = modelCalls[9].request.contents.flatMap(({ parts }) =>
      parts.flatMap((part) => part.functionCall ?? []),
    );
    calls.at(-1).args.subject = 'Made up';
  });
  expect(exploredForm('node-tool-outruns-session.history-call').newPaths({ py })).toContain(
    '/turns/0/requests/9/history/call/workflow_16',
  );
});

test('an agent node whose instruction ends in an empty placeholder has its repeated calls paired in order', () => {
  expect(exploredForm('slip.repeated-calls').newPaths()).toEqual(['/turns/0/planner/result/estimate_job/gross_pence']);
});

test('after a fork, a result may have another author only where its call has', () => {
  const form = exploredForm('resumed-transfer-not-repeated.author');
  const js = changing((run) => {
    events(run).findLast(({ author, actions }) => author === 'baggage' && actions.transferToAgent).author =
      'flight_desk';
  });
  expect(form.newPaths()).toEqual([]);
  expect(form.newPaths({ js })).toContain('/turns/2/refunds/result/transfer_to_agent#2/@author');
});

test("inside an agent tool, only an error about an argument's type is put down to the missing check", () => {
  const form = exploredForm('argument-types-unchecked.in-agent-tool');
  expect(form.newPaths()).toEqual([]);
  expect(form.newPaths({ js: inRequests('\\"years_of_service\\"', '\\"years\\"') })).toContainEqual(
    anyPathWith('/history/result/leave_entitlement'),
  );
});

test.each([
  ['tool-exception.outcome-2', 'From afterModel of agent_4.'],
  ['agent-tool-skip-ignored.result-2', 'afterTool of agent_6'],
])('in %s, a failed validation is excused only if it quotes the answer at hand', (name, quoted) => {
  const form = exploredForm(name);
  const py = inTurns(quoted, 'Made up');
  expect(form.newPaths()).toEqual([]);
  expect(form.newPaths({ py })).not.toEqual([]);
});

test('a tally inside an agent tool may miss the runs that adk-js leaves out, but not run ahead', () => {
  const js = changing((run) => {
    for (const { actions } of events(run)) if (actions?.stateDelta?.memo_6_count) actions.stateDelta.memo_6_count += 50;
  });
  expect(exploredForm('inner-workflow-runs-once.state-value').newPaths({ js })).toContain(
    '/turns/0/agent_1/state/memo_6_count',
  );
});

test("inside an agent tool, a finished task may lack only its after-agent callback's writes", () => {
  const form = exploredForm('task-skips-after-agent.state');
  const closingWith = (key) => ({
    py: changing(({ outline }) => {
      for (const member of Object.values(outline.members)) member.closingLiterals = [key];
    }),
  });
  expect(form.newPaths(closingWith('agent_8_after_agent'))).toEqual([]);
  expect(form.newPaths(closingWith('other_key'))).toContain('/turns/0/agent_2/state/agent_8_after_agent');
});

test('a waiting task holds back the first node of another branch only under a limit on concurrency', () => {
  const py = inOutline('"kind":"workflow"', '"kind":"workflow","startsBranchesAtOnce":true');
  expect(exploredForm('waiting-task-holds-workflow.output').newPaths({ py })).toContain(
    '/turns/0/node_7@1/node_7/output',
  );
});

test("an agent without history may begin at either branch's last words, but not at earlier ones", () => {
  const js = inRequests('Answer 27.', 'Answer 2.');
  expect(exploredForm('last-branch-begins-turn.history-text').newPaths({ js })).toContainEqual(
    anyPathWith('/turns/3/requests/17/history/text'),
  );
});

test('a resumed node may be handed the old output of the node before it, but not any old value', () => {
  const js = inSession('"got":"Answer 90."', '"got":"Hello."');
  expect(exploredForm('text-answers-paused-workflow.output-value-3').newPaths({ js })).toContain(
    '/turns/2/node_3/output/got',
  );
});

test("without a session, a node's text passes for its output only if the node builds no events", () => {
  const building = changing(({ outline }) => {
    outline.members.node_3.makesEvents = true;
  });
  expect(exploredForm('workflow-authorship.history-text-4').newPaths({ py: building, js: building })).toContain(
    '/turns/2/requests/2/history/text',
  );
});

test('a quote without words is taken only for a value without words', () => {
  expect(spells("''", { result: '' })).toBe(true);
  expect(spells("''", { result: 'Answer.' })).toBe(false);
  expect(spells('None', { result: 7 })).toBe(false);
});

test('a placeholder that may differ excuses nothing ahead of its template', () => {
  const differs = (lead) =>
    differsOnlyAt('memo', 'Mind {memo}.', { py: 'Be brief. Mind blue.', js: `${lead} Mind red.` }, () => true);
  expect(differs('Be brief.')).toBe(true);
  expect(differs('Be rude.')).toBe(false);
});
