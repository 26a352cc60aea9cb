import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/agent-tool-asked-twice',
    js: changing((run) => Object.assign(run.modelCalls[3].request.contents[1].parts[0], { text: 'Fog.' })),
    at: '/turns/0/requests/3/history/text',
  },
];
