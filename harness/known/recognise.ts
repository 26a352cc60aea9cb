import { type Alignment, align } from '../compare/alignment.ts';
import { compare } from '../compare/compare.ts';
import { type Difference, isStructural, type Mode } from '../compare/difference.ts';
import { Ledger } from '../compare/ledger.ts';
import { canonical } from '../core/json.ts';
import { type Both, both, SIDES } from '../core/sides.ts';
import type { Trace } from '../trace/trace.ts';
import { editsToCopies } from './copies.ts';
import { type Pairing, swapSides } from './pairing.ts';
import { applyEdits, viewOf } from './recogniser.ts';
import { RECOGNISERS } from './recognisers/index.ts';

/**
 * Compares two traces, and marks the differences that a recogniser or a missing feature accounts for. The comparison
 * always runs in the pairing's own direction, so that paths do not depend on which side is the reference.
 */
export function findDifferences(traces: Both<Trace>, pairing: Pairing, mode: Mode): Difference[] {
  const ordered = pairing.reversed ? swapSides(traces) : traces;
  const differences = pairing.mixed
    ? peel(
        both((side) => editableCopy(ordered[side])),
        mode,
      )
    : compare(align(ordered), mode);
  return differences.map((difference) => {
    const features = SIDES.flatMap((side) => traces[side].turns[difference.turn ?? -1]?.missingFeature ?? []);
    const marked =
      features.length === 1 && isStructural(difference) ? { ...difference, missingFeature: features[0] } : difference;
    return pairing.reversed ? swapSides(marked) : marked;
  });
}

/** Evens out one known difference after another and compares again, so that none hides what lies behind it. */
function peel(traces: Both<Trace>, mode: Mode): Difference[] {
  const ledger = new Ledger();
  const recognised: Difference[] = [];
  let alignment: Alignment = align(traces);
  let remaining = compare(alignment, mode, ledger);
  let view = viewOf(alignment);
  for (const { id, edits } of RECOGNISERS) {
    if (!remaining.some(isStructural)) break;
    const found = edits(view);
    if (found.length === 0) continue;
    applyEdits([...found, ...editsToCopies(found, view)], alignment);
    alignment = align(traces);
    view = viewOf(alignment);
    const before = remaining;
    remaining = compare(alignment, mode, ledger);
    const still = new Set(remaining.map(identityOf));
    for (const difference of before)
      if (isStructural(difference) && !still.has(identityOf(difference)))
        recognised.push({ ...difference, recognised: id });
  }
  return [...remaining, ...recognised].sort(
    (a, b) => (a.turn ?? Number.MAX_SAFE_INTEGER) - (b.turn ?? Number.MAX_SAFE_INTEGER),
  );
}

const identityOf = ({ path, reference, candidate }: Difference): string => canonical([path, reference, candidate]);

// Edits replace values and never change them in place, so the values themselves can be shared.
function editableCopy(trace: Trace): Trace {
  return {
    ...trace,
    turns: trace.turns.map((turn) => ({ ...turn, steps: turn.steps.map((step) => ({ ...step })) })),
    requests: trace.requests.map((request) => ({ ...request, history: request.history.map((item) => ({ ...item })) })),
  };
}
