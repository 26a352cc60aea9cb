import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { within } from '../../harness/known/cause.ts';
import { answerOf } from '../../harness/known/evidence.ts';

const PLACES = [
  '/instruction/answersWith',
  '/tools/set_model_response',
  '/config/responseMimeType',
  '/config/responseSchema',
];

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests.flatMap(({ py, js }): Occurrence[] => {
      const hasOnlyTransfer =
        sameJson(Object.keys(js.tools), [TRANSFER_TOOL]) && js.config.responseSchema !== undefined;
      if (!hasOnlyTransfer || !('set_model_response' in py.tools) || py.config.responseSchema !== undefined) return [];
      const explains = PLACES.map((place) => within(py, place));
      // adk-js has no such tool, so an answer that calls it goes another way there.
      return [
        { affects: answerOf(py).some(({ name }) => name === 'set_model_response') ? 'branch' : 'value', explains },
      ];
    }),
};
