import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/output-key-from-callback',
    py: replacing('"memo":"From beforeAgent."', '"memo":"Other."'),
    at: '/turns/0/agent_3/state/memo',
  },
];
