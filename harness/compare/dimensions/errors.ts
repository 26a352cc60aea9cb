import { onBothSides } from '../changes.ts';
import type { Dimension } from '../dimension.ts';

export const errors: Dimension = {
  name: 'errors',
  owns: ({ kind }) => kind === 'error',
  isWording: (change) => change.pointer === '/message' && onBothSides(change),
};
