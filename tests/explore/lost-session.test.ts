import { expect, test } from 'vitest';
import { replayingPlayers } from '../../harness/explore/conversation/players.ts';
import { generatedAgents } from '../../harness/explore/generated-agents.ts';
import { Trials } from '../../harness/explore/trials.ts';
import { resolveExecution } from '../../harness/library/execution.ts';
import { DEFAULTS } from '../../harness/library/options.ts';
import { Observer } from '../../harness/runner/observer.ts';
import { inRequests } from '../support/faults.ts';

const part = (kind, name, children = []) => ({ kind, name, children, tools: [], effects: [], hooks: [], options: {} });
const subject = generatedAgents(1);
const nodes = [part('agent', 'agent_2'), part('question', 'question_3'), part('agent', 'agent_4')];

// Only adk-js takes the second message for the question's answer. The third turn fails on both, which then save nothing.
const scenario = {
  plan: { root: part('workflow', 'workflow_1', nodes), plugin: [] },
  isAddressed: false,
  testCase: {
    ...subject.draw(0).scenario.testCase,
    ...{ via: 'run', streaming: false, store: undefined, handover: undefined, a2aExecutor: undefined },
    queries: ['Hello.', 'yes', 'Again.'],
    model: [
      { turn: 1, text: 'One.' },
      { turn: 2, text: 'Two.' },
      { turn: 3, http: 400 },
    ],
  },
};

// Only adk-js empties the output key that the second agent quotes. Its request then fails, and costs adk-python its session.
const skipping = { ...part('tool', 'tool_3'), effects: [{ does: 'skip' }], options: { parameters: [] } };
const agents = [
  { ...part('agent', 'agent_2'), tools: [skipping], options: { outputKey: 'topic' } },
  { ...part('agent', 'agent_4'), options: { template: 'Mind {topic}.' } },
];
const inFailingTurn = {
  ...scenario,
  plan: { root: part('sequence', 'sequence_1', agents), plugin: [] },
  testCase: {
    ...scenario.testCase,
    queries: ['Hello.'],
    model: [
      { turn: 1, calls: [{ call: 'tool_3', args: {} }] },
      { turn: 1, http: 400 },
    ],
  },
};

async function play(scenario, spoil) {
  const execution = await resolveExecution({ ...DEFAULTS, env: {}, notify: () => {} });
  return Observer.with({ ...execution, signal: new AbortController().signal }, 2, (observer) => {
    const observePair = observer.observePair.bind(observer);
    observer.observePair = async (...given) => {
      const pair = await observePair(...given);
      return { ...pair, observations: { ...pair.observations, candidate: spoil(pair.observations.candidate) } };
    };
    return new Trials(subject, observer).play(scenario, replayingPlayers(scenario.testCase.model, false));
  });
}

test('a known cause is no news just because a later turn has cost the runs their sessions', async () => {
  const { result, news, observations } = await play(scenario, (run) => run);
  expect(observations.reference.session).toBeUndefined();
  expect(result.differences.some(({ unexplained }) => unexplained)).toBe(true);
  expect(news.size).toBe(0);
});

test('a fault before that turn is still news', async () => {
  const { news } = await play(scenario, inRequests('Hello.', 'Wrong'));
  expect([...news.keys()]).toContainEqual(expect.stringContaining('history'));
});

test('nor is a known cause in the failing turn itself', async () => {
  const { result, news } = await play(inFailingTurn, (run) => run);
  expect(result.differences.some(({ unexplained }) => unexplained)).toBe(true);
  expect(news.size).toBe(0);
});

test('a fault in that turn is still news', async () => {
  const { news } = await play(inFailingTurn, inRequests('Act as agent_2.', 'Act as agent_2, but rudely.'));
  expect([...news.keys()]).toContainEqual(expect.stringContaining('instruction'));
});
