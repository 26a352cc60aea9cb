import { valueAt } from '../../harness/core/json.ts';
import { type Cause, type Occurrence, within } from '../../harness/known/cause.ts';
import { bothMembers } from '../../harness/known/evidence.ts';

const PLACES = [
  '/instruction/answersWith',
  '/instruction/name',
  '/instruction/description',
  '/instruction/parent',
  '/instruction/transferTargets',
  '/tools/set_model_response',
  '/tools/transfer_to_agent',
  '/config/responseMimeType',
  '/config/responseSchema',
];

export const cause: Cause = {
  occurrences: (view) =>
    view.requests.flatMap(({ py, js }): Occurrence[] => {
      const isTyped = bothMembers(view, py.agent ?? py.instruction.name, ({ hasOutputSchema }) => hasOutputSchema);
      if (!isTyped || !py.instruction.transferTargets || js.instruction.transferTargets) return [];
      const onOneSide = PLACES.filter((place) =>
        [py, js].some(
          ({ instruction, tools, config }) =>
            valueAt({ instruction, tools, config }, place.split('/').slice(1)) === undefined,
        ),
      );
      return [{ affects: 'value', explains: onOneSide.map((place) => within(py, place)) }];
    }),
};
