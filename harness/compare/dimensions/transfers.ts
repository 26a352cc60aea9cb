import { TRANSFER_TOOL } from '../../core/framework-calls.ts';
import type { Dimension } from '../dimension.ts';

export const transfers: Dimension = {
  name: 'transfers',
  owns: ({ kind, name }) => kind === 'transfer' || ((kind === 'call' || kind === 'result') && name === TRANSFER_TOOL),
};
