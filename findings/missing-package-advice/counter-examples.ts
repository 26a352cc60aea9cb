import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'state/service-setup',
    js: answering('make_services', 'package_missing/refused/0', 'Cannot find'),
    at: '/turns/0/fitter/result/make_services/package_missing/refused/0',
  },
];
