import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'openapi/parsers',
    js: answering('list_tools', 'yaml_by_its_marker', 'other'),
    at: '/turns/0/joiner/result/list_tools/yaml_by_its_marker',
  },
];
