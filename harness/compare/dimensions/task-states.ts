import type { Dimension } from '../dimension.ts';

export const taskStates: Dimension = {
  name: 'task-states',
  owns: ({ kind }) => kind === 'task-state' || kind === 'task-update' || kind === 'peer-request',
};
