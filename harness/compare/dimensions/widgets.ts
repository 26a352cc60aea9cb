import type { Dimension } from '../dimension.ts';

export const widgets: Dimension = {
  name: 'widgets',
  owns: ({ kind }) => kind === 'widget',
  alwaysOrdered: true,
};
