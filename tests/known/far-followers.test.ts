// Rules by which a difference follows a fork that it does not stand behind, each with a fault that it must not take.

import { expect, test } from 'vitest';
import { changing, endingEarly, events, inOutline, inRequests } from '../support/faults.ts';
import { exploredForm } from '../support/forms.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

test('a request past the script follows a fork of its own turn only', () => {
  const form = exploredForm('decisions-on-other-branches-lost.request');
  const askedEarlier = changing(({ modelCalls }) => modelCalls.unshift({ ...modelCalls[0], reply: undefined }));
  expect(form.newPaths()).toEqual([]);
  expect(form.newPaths({ js: askedEarlier })).toEqual([expect.stringMatching(/^\/turns\/0\/requests\/\d+$/)]);
});

test('an agent without history that adk-js shows the whole conversation is reported', () => {
  const id = 'workflows/node-without-input-history';
  const { py, js } = recorded(id);
  const shownAll = changing(({ modelCalls }) =>
    modelCalls[1].request.contents.unshift(py.modelCalls[1].request.contents[0]),
  );
  expect(newPaths(judged(id))).toEqual([]);
  expect(newPaths(judged(id, { py, js: shownAll(js) }))).toContainEqual(expect.stringContaining('/history/text'));
});

test('a request with several faults is explained only if each has a cause', () => {
  const form = exploredForm('answers-to-two-replies-refused.check');
  const declaredTwice = changing(({ modelCalls }) => {
    const { functionDeclarations } = modelCalls.find(({ turn }) => turn === 3).request.tools[0];
    functionDeclarations.push(functionDeclarations[0]);
  });
  expect(form.newPaths({ py: declaredTwice, js: declaredTwice })).toContain('/checks/turns/3/valid-request');
});

test("a listed tool's description does not make it long-running", () => {
  const listed = changing(({ outline, modelCalls }) => {
    const declarations = modelCalls.flatMap(({ request }) => request.tools?.[0].functionDeclarations ?? []);
    for (const { name } of declarations) outline.members[outline.root].tools[name] = { kind: 'function', literals: [] };
  });
  const paths = exploredForm('long-call-sent-unanswered.launched').newPaths({ py: listed, js: listed });
  expect(paths).toContainEqual(expect.stringMatching(/valid-request$/));
});

test('a tool that adds to what a faulty one left is not blamed, and one that overwrites it is', () => {
  const form = exploredForm('slip.later-tool');
  const overwritten = changing((run) => {
    const { actions } = events(run).findLast((event) => event.actions?.stateDelta?.last_line);
    Object.assign(actions.stateDelta, { last_line: 7, lines: [] });
  });
  const slip = '/turns/0/clerk/result/add_per_diem/cents';
  expect(form.newPaths()).toEqual([slip]);
  expect(form.newPaths({ js: overwritten })).toEqual(
    expect.arrayContaining([slip, '/turns/0/clerk/result/add_mileage/line']),
  );
});

test('inside an agent tool, a value that is passed on from a differing result follows, and another does not', () => {
  const form = exploredForm('slip.passed-on-inside-a-tool');
  const callsIn = (paths) => paths.filter((path) => path.includes('/history/call/'));
  expect(callsIn(form.newPaths())).toEqual([]);
  expect(callsIn(form.newPaths({ js: inRequests('"monthly_gb":130', '"monthly_gb":131') }))).toHaveLength(1);
});

test('an answer that one side cannot give follows only from a difference in that very call', () => {
  const form = exploredForm('node-tool-pause-asks-model.result');
  expect(form.result().differences.find(({ path }) => path === '/turns/2/outcome')).toMatchObject({ follows: true });
  const id = 'confirmations/approve';
  const { py, js } = recorded(id);
  const unasked = changing((run) => Object.assign(run.turns[1], { outcome: 'nothing-pending' }));
  expect(newPaths(judged(id, { py, js: unasked(js) }))).toContain('/turns/1/outcome');
});

test('an event that one side lacks on resuming follows a fork of the paused run, unless the turn fails', () => {
  const form = exploredForm('transfer-lost-after-interim.call');
  const failed = changing((run) => Object.assign(run.turns[1], { outcome: 'failed', detail: 'HTTP 500: Broken.' }));
  expect(form.newPaths()).toEqual([]);
  expect(form.newPaths({ js: failed })).toEqual([expect.stringMatching(/^\/turns\/1\//)]);
});

test('where the paused run had no fork, an event that one side lacks on resuming is new', () => {
  const id = 'confirmations/approve';
  const { py, js } = recorded(id);
  expect(newPaths(judged(id, { py, js: endingEarly(1)(js) }, { expect: {} }))).toEqual([
    expect.stringMatching(/^\/turns\/1\/.*\/text$/),
  ]);
});

test('a history that a cause has changed may hold other events, but must end with the same message', () => {
  const form = exploredForm('cut-answer-fails-node.history-call');
  const unasked = changing(({ modelCalls }) => modelCalls.find(({ turn }) => turn === 2).request.contents.pop());
  expect(form.newPaths()).toEqual([]);
  expect(form.newPaths({ js: unasked })).toContainEqual(expect.stringMatching(/^\/turns\/2\/requests\/0\/history/));
});

test('a join may hand on something else after a branch that one side ran alone, and not otherwise', () => {
  const form = exploredForm('text-answers-paused-workflow.output-value');
  const notRunAgain = changing((run) => {
    const isRerun = (event, index) =>
      event.author === 'agent_6' && index > events(run).findLastIndex(({ author }) => author === 'user');
    run.session.events = events(run).filter((event, index) => !isRerun(event, index));
  });
  expect(form.newPaths()).toEqual([]);
  expect(form.newPaths({ py: notRunAgain })).toContain('/turns/1/fan_2/output/agent_6');
});

test('an output is taken for one that was only saved again in a resumable app alone', () => {
  const form = exploredForm('unfinished-task-not-resumed.route');
  expect(form.newPaths()).toEqual([]);
  expect(form.newPaths({ py: inOutline('"resumable":true', '"resumable":false') })).toContain('/turns/1/fork_2/route');
});
