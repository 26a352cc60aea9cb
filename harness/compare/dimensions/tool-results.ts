import { areFrameworkErrors } from '../../trace/framework.ts';
import { compareAttribute } from '../attributes.ts';
import type { Dimension } from '../dimension.ts';

export const toolResults: Dimension = {
  name: 'tool-results',
  owns: ({ kind }) => kind === 'result',
  isWording: ({ pointer, reference, candidate }) => pointer === '/error' && areFrameworkErrors([reference, candidate]),
  compare: (context) =>
    compareAttribute(context, {
      dimension: 'tool-results',
      kind: 'tool',
      read: ({ reference, candidate }) => (reference.kind === 'result' ? [reference.name, candidate.name] : undefined),
    }),
};
