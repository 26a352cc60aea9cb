import { FRAMEWORK_CALLS } from '../../core/framework-calls.ts';
import { fromPointer } from '../../core/json.ts';
import { compareAttribute } from '../attributes.ts';
import { onBothSides } from '../changes.ts';
import type { Dimension } from '../dimension.ts';

export const toolCalls: Dimension = {
  name: 'tool-calls',
  owns: ({ kind }) => kind === 'call',
  // A live model is free in the values that it passes, but not in which arguments.
  isWording: (change, { name }, mode) =>
    mode === 'loose' && !FRAMEWORK_CALLS.has(name) && (onBothSides(change) || fromPointer(change.pointer).length > 1),
  compare: (context) =>
    compareAttribute(context, {
      dimension: 'tool-calls',
      kind: 'tool',
      read: ({ reference, candidate }) => (reference.kind === 'call' ? [reference.name, candidate.name] : undefined),
    }),
};
