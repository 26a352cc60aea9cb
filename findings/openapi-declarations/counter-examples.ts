import { inOutline, inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/described-parameters',
    js: inOutline('of the flowers', 'of the pot'),
    at: '/turns/0/requests/0/tools/list_plants/parameters/properties/colour/description',
  },
  {
    case: 'openapi/bodies',
    js: inRequests('"required":["plant_name"]', '"required":["plant_name","pots"]'),
    at: '/turns/0/requests/0/tools/place_order/parameters/required/1',
  },
];
