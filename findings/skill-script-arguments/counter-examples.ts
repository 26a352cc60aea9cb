import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'skills/scripts-run',
    js: inRequests('The name of the skill.', 'Any text.'),
    at: '/turns/0/requests/0/tools/run_skill_script/parameters/properties/skill_name/description',
  },
];
