import { omit } from '../../core/json.ts';
import type { Recogniser } from '../recogniser.ts';
import { evenDeclarations } from '../schemas.ts';

export const mapValueSchema: Recogniser = {
  id: 'map-value-schema',
  edits: (view) =>
    evenDeclarations(view, (py, js) =>
      js.additionalProperties === undefined ? omit(py, ['additionalProperties']) : py,
    ),
};
