import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { areFrameworkMessages } from '../../harness/trace/framework.ts';
import type { Step } from '../../harness/trace/trace.ts';

const CLASS_NAME = /^(?:[A-Z]+[a-z\d]+)+$/;

export const recogniser: Recogniser = {
  edits: ({ steps, turns }) =>
    steps
      .filter(({ js }) => js.kind === 'error' && js.node !== '')
      .flatMap(({ py, js }) => {
        // adk-python also saves the attempts that were retried, and one of those may have been paired instead.
        const attempts = turns[py.position.turn]?.only.py.filter(({ node }) => node === py.node) ?? [];
        const raised = [py, ...attempts].find((each) => each.kind === 'error' && isSameError(each, js));
        return raised ? [set(js, { value: { ...asObject(js.value), code: asObject(raised.value).code } })] : [];
      }),
};

function isSameError(py: Step, js: Step): boolean {
  const [ours, theirs] = [asObject(py.value), asObject(js.value)];
  const isFrameworks =
    ['NodeTimeoutError', 'ValidationError'].includes(asText(ours.code)) &&
    areFrameworkMessages(asText(ours.message), asText(theirs.message));
  return (
    CLASS_NAME.test(asText(ours.code)) &&
    theirs.code === 'UNKNOWN_ERROR' &&
    (isFrameworks || sameJson(ours.message, theirs.message))
  );
}
