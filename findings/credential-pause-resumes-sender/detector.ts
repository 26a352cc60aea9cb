import { asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { isWithin, liesIn, loneInEvent, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, onlyRequests }) =>
    turns.flatMap(({ pairs, only, py, index }) =>
      pairs.flatMap(({ py: pause }): Occurrence[] => {
        const { outline } = traces.py;
        if (pause.name !== 'credentialRequest' || pause.outside || !outline) return [];
        const sender = savedSteps(py).findLast(
          ({ kind, value, event }) =>
            kind === 'transfer' && isWithin(outline, pause.author, asText(value)) && event < pause.event,
        )?.author;
        if (sender === undefined || !liesIn(outline, sender, 'sequence', 'loop', 'parallel', 'workflow')) return [];
        const asked = onlyRequests.py.filter(
          ({ turn, agent, position }) => turn === index && agent === sender && position.step > pause.position.step,
        );
        const said = only.py.find(({ author, event, outside }) => author === sender && event > pause.event && !outside);
        return said && asked.length > 0
          ? [{ affects: 'branch', explains: [...loneInEvent(only.py, said), ...asked], altersInput: true }]
          : [];
      }),
    ),
};
