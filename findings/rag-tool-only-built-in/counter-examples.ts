import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/enterprise-search',
    js: replacing('stores/maps', 'stores/mops'),
    at: '/turns/0/archive/state/archive/0/retrieval/vertexAiSearch/dataStoreSpecs/0/dataStore',
  },
];
