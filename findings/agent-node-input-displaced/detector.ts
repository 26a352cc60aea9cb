import { asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { sameData, savedSteps } from '../../harness/known/evidence.ts';
import type { HistoryItem } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ requests, asRecorded }) =>
    requests.flatMap(({ js, only, pairs }): Occurrence[] => {
      const steps = savedSteps(asRecorded.js.turns[js.turn] ?? { steps: [] }).filter(
        ({ position }) => position.step < js.position.step,
      );
      const input = steps.findLast(
        ({ author, event, branch }) => author === 'user' && event > 0 && branch === js.position.branch,
      );
      const isOvertaken = steps.some(
        ({ author, role, position }) =>
          role && author !== 'user' && author !== js.agent && position.step > (input ?? js).position.step,
      );
      if (!input || !isOvertaken) return [];
      const isInput = ({ role, speaker, value }: HistoryItem) =>
        role === 'user' &&
        !speaker &&
        sameData(
          asText(value).replace(/^(True|False)$/, (flag) => flag.toLowerCase()),
          input.value,
        );
      if (js.history.some(isInput)) return [];
      const shown = [...only.py, ...pairs.map(({ py }) => py)].filter(isInput);
      const instead = only.js.filter(({ speaker }) => speaker !== undefined);
      return shown.length > 0 ? [{ affects: 'value', explains: [...shown, ...instead] }] : [];
    }),
};
