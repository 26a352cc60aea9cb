export const counterExamples = [
  {
    case: 'task-states/text-then-input@new-executor',
    expect: { taskStates: ['auth-required'] },
    at: '/expect/taskStates',
  },
];
