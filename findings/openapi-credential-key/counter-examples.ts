import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/api-key-asked-for',
    py: replacing('"auth_type":"apiKey"', '"auth_type":"http"'),
    at: '/turns/1/nursery/state/apiKey_existing_exchanged_credential',
  },
];
