import { asText } from '../../core/json.ts';
import { areFrameworkMessages } from '../../trace/framework.ts';
import type { Dimension } from '../dimension.ts';

export const errors: Dimension = {
  name: 'errors',
  owns: ({ kind }) => kind === 'error',
  isWording: ({ pointer, reference, candidate }) =>
    pointer === '/message' &&
    areFrameworkMessages(asText(reference), asText(candidate)) &&
    Boolean(reference && candidate),
};
