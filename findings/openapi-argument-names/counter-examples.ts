import { changing, inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/list-as-body',
    js: inRequests('"items":{"type":"INTEGER"}', '"items":{"type":"STRING"}'),
    at: '/turns/0/requests/0/tools/water_beds/parameters/properties/array',
  },
  {
    case: 'openapi/list-as-body',
    js: changing((run) => Object.assign(run.serviceCalls[0].request, { body: [1] })),
    at: '/turns/0/(service)/service-request/API/body/1',
  },
];
