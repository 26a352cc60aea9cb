import { compareAttribute } from '../attributes.ts';
import type { Dimension } from '../dimension.ts';

export const authors: Dimension = {
  name: 'authors',
  compare: (context) =>
    compareAttribute(context, {
      dimension: 'authors',
      kind: 'author',
      perEvent: true,
      read: ({ reference, candidate }) => [reference.author, candidate.author],
    }),
};
