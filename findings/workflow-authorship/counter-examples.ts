import { changing, replacing, sent } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/nested',
    js: replacing('"author":"test_sound"', '"author":"build_stage"'),
    at: '/turns/0/music@1/test_sound/output/@author',
  },
  { case: 'ag-ui/workflow', js: replacing('"delta":"back"', '"delta":"side"'), at: '/turns/0/(ag-ui)/adapter/text' },
  {
    case: 'task-states/workflow-outputs',
    js: changing((run) =>
      sent(run).splice(2, 0, { ...sent(run)[2], artifact: { ...sent(run)[2].artifact, artifactId: 'again' } }),
    ),
    at: '/turns/0/(a2a)/artifact/text#2',
  },
];
