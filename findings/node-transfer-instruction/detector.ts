import { asList, asObject, sameJson } from '../../harness/core/json.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { memberOf } from '../../harness/core/outline.ts';
import { bothDeclare, isLaunched, isNode } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: (view) =>
    view.requests.flatMap(({ py, js }) => {
      const { transferTargets } = js.instruction;
      const agent = js.agent ?? js.instruction.name ?? '';
      const listed = asList(transferTargets).map((each) => asObject(each).name);
      const isTold = (outline: Outline) =>
        isNode(outline, agent) && sameJson(listed, memberOf(outline, agent)?.children);
      return transferTargets &&
        !py.instruction.transferTargets &&
        (bothDeclare(view, isTold) || isLaunched(view.traces.js, agent))
        ? [set(py, { instruction: { ...py.instruction, transferTargets } })]
        : [];
    }),
};
