import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'handover/database-artifact-versions',
    js: inSession('"note.txt":0', '"note.txt":5'),
    at: '/turns/1/agent_1/artifact/note.txt',
  },
];
