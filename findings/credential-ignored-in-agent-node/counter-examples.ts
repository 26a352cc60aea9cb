import { changing, events, replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'auth/key-for-an-agent-node', js: replacing('Answer 90.', 'Answer 91.'), at: '/turns/1/agent_17/text' },
  {
    case: 'auth/key-for-an-agent-node',
    js: changing((run) => {
      events(run).splice(-1, 0, {
        ...events(run)[4],
        id: 'added',
        invocationId: events(run).at(-1).invocationId,
        content: {
          role: 'user',
          parts: [
            { functionResponse: { ...events(run)[4].content.parts[0].functionResponse, response: { done: false } } },
          ],
        },
      });
      run.turns[1].eventCount++;
    }),
    at: '/turns/1/agent_17/result/tool_18/done',
  },
];
