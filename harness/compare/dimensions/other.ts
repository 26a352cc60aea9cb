import { withoutAdkKeys } from '../../trace/framework.ts';
import { isEmpty } from '../../trace/spelling.ts';
import type { Step } from '../../trace/trace.ts';
import type { Dimension } from '../dimension.ts';

/** Fields whose content comes from the agent's code or the model. The others are the frameworks' own books. */
const SUPPLIED = ['finishReason', 'customMetadata', 'partMetadata', 'groundingMetadata', 'citationMetadata'];

export const other: Dimension = {
  name: 'other',
  owns: ({ kind }) => kind === 'action' || kind === 'empty' || kind === 'field',
  // An unknown action may do something. An unknown field of the event only describes it.
  isWording: ({ pointer }, { kind, name }, mode) =>
    kind === 'field' &&
    (!SUPPLIED.includes(name) ||
      pointer.startsWith('/a2a_') ||
      (mode === 'loose' && /^(grounding|citation)/.test(name))),
  mayLack: (step, _turn, mode) => step.kind === 'field' && !isTelling(step, mode === 'loose'),
};

function isTelling({ name, value }: Step, isLive: boolean): boolean {
  if (name === 'finishReason') return value !== 'STOP';
  if (name === 'customMetadata') return !isEmpty(withoutAdkKeys(value));
  return name === 'partMetadata' || (!isLive && SUPPLIED.includes(name));
}
