import { asObject } from '../../harness/core/json.ts';
import { turnAfterHandover } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { set } from '../../harness/known/recogniser.ts';
import { inPythonsLayout } from '../../harness/known/table-layouts.ts';

export const recogniser: Recogniser = {
  edits(view) {
    const { py, js } = view.traces;
    // On adk-python's own tables the same difference is damage, which another finding reports.
    const isAltered = turnAfterHandover(view, 'py') !== undefined;
    return py.tables && js.tables && !isAltered
      ? [set(js, { tables: asObject(inPythonsLayout(py.tables, js.tables)) })]
      : [];
  },
};
