import { changing, sent } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'streaming/artifact-beside-state@server',
    py: changing((run) => sent(run).push(sent(run).find(({ actions }) => actions.stateDelta.note))),
    at: '/turns/0/(server)/delivery/onlySent#2',
  },
];
