import { asObject, sameJson } from '../../harness/core/json.ts';
import { hasHook } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.onlyRequests.js.flatMap((request): Occurrence[] => {
      const result = request.history.at(-1);
      const isReplaced = result?.name === 'finish_task' && asObject(result.value).result !== 'Task completed.';
      if (!isReplaced || !bothDeclare(view, (outline) => hasHook(outline, request.agent ?? '', 'afterTool'))) return [];
      const after = view.turns[request.turn]?.pairs.findLast(
        ({ py, js }) =>
          js.kind === 'result' &&
          js.name === result.name &&
          !js.outside &&
          js.author === request.agent &&
          sameJson(py.value, js.value),
      );
      return [{ affects: 'branch', explains: [request], after, altersInput: true }];
    }),
};
