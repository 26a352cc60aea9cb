import { omit } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { evenDeclarations } from '../../harness/known/schemas.ts';

export const recogniser: Recogniser = {
  edits: (view) =>
    evenDeclarations(view, (py, js) =>
      js.additionalProperties === undefined ? omit(py, ['additionalProperties']) : py,
    ),
};
