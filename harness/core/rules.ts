/** The names that `expect` accepts. docs/writing-cases.md says what each reads. */
export const RULE_NAMES = [
  'outcome',
  'authors',
  'finalText',
  'texts',
  'calls',
  'results',
  'transfers',
  'confirmations',
  'widgets',
  'taskStates',
  'state',
  'artifacts',
  'errors',
  'outputs',
  'routes',
  'requests',
  'peerRequests',
  'serviceRequests',
  'responses',
  'partials',
  'tasks',
  'uiEvents',
  'wire',
  'events',
] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export const OPERATORS = ['$contains', '$lacks', '$all', '$anyOrder', '$count', '$absent', '$exactly'] as const;
export type Operator = (typeof OPERATORS)[number];
