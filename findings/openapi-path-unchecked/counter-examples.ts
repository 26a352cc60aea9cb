import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/path-parameter-missing',
    js: changing((run) => Object.assign(run.serviceCalls[0].request, { path: '/plants/all' })),
    at: '/turns/0/(service)/service-request/API',
  },
];
