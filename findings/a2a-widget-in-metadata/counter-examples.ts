export const counterExamples = [{ case: 'widgets/over-a2a', expect: { finalText: 'Other' }, at: '/expect/finalText' }];
