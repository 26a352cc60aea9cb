import type { Dimension } from '../dimension.ts';

export const responses: Dimension = {
  name: 'responses',
  owns: ({ kind }) => kind === 'response',
  leadsWith: '/status',
};
