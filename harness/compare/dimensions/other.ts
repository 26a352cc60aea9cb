import type { Dimension } from '../dimension.ts';

export const other: Dimension = {
  name: 'other',
  owns: ({ kind }) => kind === 'action' || kind === 'empty' || kind === 'field',
  // An unknown action may do something. An unknown field of the event only describes it.
  isWording: (_change, { kind }) => kind === 'field',
  mayLack: ({ kind }) => kind === 'field',
};
