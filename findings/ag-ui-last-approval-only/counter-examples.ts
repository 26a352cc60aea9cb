export const counterExamples = [
  { case: 'ag-ui/two-interrupts', expect: { finalText: 'Other' }, at: '/expect/finalText' },
];
