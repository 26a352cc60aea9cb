import { inRequests } from '../../tests/support/faults.ts';

const CASE = 'tools/documented-arguments';
const TOOLS = '/turns/0/requests/0/tools';

export const counterExamples = [
  {
    case: CASE,
    js: inRequests('Celsius', 'Fahrenheit'),
    at: `${TOOLS}/heat/parameters/properties/degrees/description`,
  },
  {
    case: CASE,
    js: inRequests('"description":"How long it runs."', '"description":""'),
    at: `${TOOLS}/set_timer/parameters/properties/minutes/description`,
  },
  {
    case: CASE,
    js: inRequests(' from the bottom', ''),
    at: `${TOOLS}/move_tray/parameters/properties/level/description`,
  },
  { case: CASE, js: inRequests('Heats the oven.', 'Cools the oven.'), at: `${TOOLS}/heat/description` },
  {
    case: CASE,
    py: inRequests('degrees (int)', 'degrees (in tens)'),
    at: `${TOOLS}/heat/parameters/properties/degrees/description`,
  },
];
