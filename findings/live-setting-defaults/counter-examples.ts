import { spoilingRow } from '../../tests/support/titled-rows.ts';

export const counterExamples = [
  {
    case: 'runner/model-responses',
    js: spoilingRow('default_settings/settings/0/live/enableAffectiveDialog'),
    at: '/turns/0/director/result/rehearse#27/default_settings/settings/0/live/enableAffectiveDialog',
  },
];
