export const counterExamples = [
  { case: 'tools/long-running-writes-state', expect: { state: { unrelated: 1 } }, at: '/expect/state' },
];
