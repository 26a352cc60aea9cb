import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/private-host',
    js: changing((run) => Object.assign(run.serviceCalls[0].request, { method: 'DELETE' })),
    at: '/turns/0/(service)/service-request/API',
  },
];
