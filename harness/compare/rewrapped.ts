import { fromPointer } from '../core/json.ts';
import { sameWords } from '../core/white-space.ts';
import type { Change } from './changes.ts';

/** Keys of a schema that hold the user's data, in which a `description` is a value like any other. */
const DATA = ['default', 'enum', 'example', 'examples'];

/** Whether a change is to a description of an agent, a tool or a part of a schema, and to its white space alone. */
export function isRewrapped({ pointer, reference, candidate }: Change): boolean {
  const keys = fromPointer(pointer);
  const isData = keys.some((key, index) => index > 0 && DATA.includes(key) && keys[index - 1] !== 'properties');
  return keys.at(-1) === 'description' && !isData && sameWords(reference, candidate);
}
