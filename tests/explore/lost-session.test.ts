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

async function play(spoil) {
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
  const { result, news, observations } = await play((run) => run);
  expect(observations.reference.session).toBeUndefined();
  expect(result.differences.some(({ unexplained }) => unexplained)).toBe(true);
  expect(news.size).toBe(0);
});

test('a fault before that turn is still news', async () => {
  const { news } = await play(inRequests('Hello.', 'Wrong'));
  expect([...news.keys()]).toContainEqual(expect.stringContaining('history'));
});
