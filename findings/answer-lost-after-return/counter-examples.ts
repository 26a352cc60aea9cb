export const counterExamples = [];
