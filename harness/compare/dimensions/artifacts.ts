import type { Dimension } from '../dimension.ts';

export const artifacts: Dimension = {
  name: 'artifacts',
  owns: ({ kind }) => kind === 'artifact',
};
