import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'plugins/policy-allows-and-denies',
    js: replacing('It would flood.', 'It is late.'),
    at: '/turns/0/miller/result/open_sluice#2/error',
  },
  {
    case: 'plugins/policy-allows-and-denies',
    js: replacing('orcas_tool_call_security_check_states', 'checks'),
    at: '/turns/0/miller/state/checks',
  },
];
