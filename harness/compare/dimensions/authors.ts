import type { Both } from '../../core/sides.ts';
import { isSentOver } from '../../trace/steps.ts';
import type { Step } from '../../trace/trace.ts';
import { compareAttribute } from '../attributes.ts';
import type { Dimension } from '../dimension.ts';

export const authors: Dimension = {
  name: 'authors',
  compare: (context) => [
    ...compareAttribute(context, {
      dimension: 'authors',
      kind: 'author',
      perEvent: true,
      read: (pair) => (isCarried(pair) ? undefined : authorsOf(pair)),
    }),
    ...compareAttribute(context, {
      dimension: 'task-states',
      kind: 'carrier',
      perEvent: true,
      read: (pair) => (isCarried(pair) ? authorsOf(pair) : undefined),
    }),
  ],
};

/** In an A2A stream, the author is what carried the content: an update, an artifact or the last status. */
const isCarried = ({ reference }: Both<Step>): boolean => isSentOver(reference, 'a2a');

const authorsOf = ({ reference, candidate }: Both<Step>): [string, string] => [reference.author, candidate.author];
