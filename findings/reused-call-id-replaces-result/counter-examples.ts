import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/call-id-used-twice',
    js: changing((run) =>
      Object.assign(run.modelCalls[2].request.contents[2].parts[0].functionResponse.response, { place: 'quay' }),
    ),
    at: '/turns/0/requests/2/history/result/read_gauge/place',
  },
];
