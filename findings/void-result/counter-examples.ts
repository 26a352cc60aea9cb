import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'plugins/counts-hooks',
    js: replacing('"response":{}', '"response":{"result":0}'),
    at: '/turns/0/registrar/result/stamp/result',
  },
];
