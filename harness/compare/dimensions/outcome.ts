import { literalsIn } from '../../core/outline.ts';
import { type Both, opposite, SIDES } from '../../core/sides.ts';
import type { Trace } from '../../trace/trace.ts';
import type { TurnRow } from '../alignment.ts';
import type { Located } from '../difference.ts';
import { severityOf } from '../difference.ts';
import type { Dimension } from '../dimension.ts';

export const outcome: Dimension = {
  name: 'outcome',
  compare: ({ alignment: { turns, traces } }) =>
    turns.flatMap((turn): Located[] => {
      const { index, reference, candidate } = turn;
      const base = {
        dimension: 'outcome',
        subject: '',
        path: `/turns/${index}/outcome`,
        turn: index,
        about: {},
      } as const;
      if (reference?.outcome === candidate?.outcome) {
        if (reference?.detail === candidate?.detail) return [];
        return [
          {
            ...base,
            severity: severityOf(!differInOwnWords(turn, traces)),
            kind: 'failure wording',
            reference: reference?.detail,
            candidate: candidate?.detail,
          },
        ];
      }
      // The turns that a failed side never reached were reported with its failure.
      const neverReached = SIDES.some(
        (side) => !turn[side] && (traces[side].turns.at(-1)?.outcome ?? 'completed') !== 'completed',
      );
      if (neverReached) return [];
      const note = [reference?.detail, candidate?.detail].filter(Boolean).join(' / ') || undefined;
      return [
        {
          ...base,
          severity: 'structural',
          kind: 'outcome',
          reference: reference?.outcome,
          candidate: candidate?.outcome,
          note,
        },
      ];
    }),
};

// Shorter texts are keys and names, which the frameworks' messages quote too.
const SENTENCE = /\S \S.{6}/;

// pydantic shows the value that it refuses, and zod does not.
const QUOTED_INPUT = /input_value=.*?, input_type=/gs;

/** Whether one side failed in words from its agent's source, and the other did not use them. */
const differInOwnWords = (turn: TurnRow, traces: Both<Trace>): boolean =>
  SIDES.some((side) =>
    literalsIn(traces[side].outline).some(
      (text) =>
        SENTENCE.test(text) &&
        turn[side]?.detail?.replace(QUOTED_INPUT, '').includes(text.trim()) &&
        !turn[opposite(side)]?.detail?.includes(text.trim()),
    ),
  );
