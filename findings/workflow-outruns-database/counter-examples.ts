import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/nodes-think-alike',
    js: changing((run) => run.modelCalls[1].request.contents.pop()),
    at: '/turns/0/requests/1/history/result/tool_3',
  },
];
