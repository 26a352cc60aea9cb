import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/to-sub-agent',
    py: replacing('"enum":["billing",', '"enum":['),
    at: '/turns/0/requests/0/tools/transfer_to_agent/parameters/properties/agent_name/enum/0',
  },
];
