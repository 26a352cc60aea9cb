import { type Difference, isStructural, type Mode } from '../compare/difference.ts';
import { finalTextOf } from '../compare/expect/views.ts';
import { tokenOverlap } from '../compare/overlap.ts';
import type { JsonObject } from '../core/json.ts';
import type { KnownEntry } from '../core/known-entry.ts';
import { type Both, both } from '../core/sides.ts';
import { generalEntryFor } from '../known/entries.ts';
import { pairingOfSessions } from '../known/pairing.ts';
import { findDifferences } from '../known/recognise.ts';
import { traceSession } from '../trace/build.ts';

export interface SessionDiff {
  differences: (Difference & { finding?: string })[];
  findings: Pick<KnownEntry, 'id' | 'title' | 'status'>[];
  answers: Both<string> & { overlap: number };
}

export function diffSessions(sessions: Both<JsonObject>, mode: Mode, entries: KnownEntry[]): SessionDiff {
  const traces = both((side) => traceSession(sessions[side]));
  const differences = findDifferences(traces, pairingOfSessions(sessions), mode).map((difference) => {
    return { ...difference, finding: isStructural(difference) ? generalEntryFor(difference, entries)?.id : undefined };
  });
  const seen = new Set(differences.map(({ finding }) => finding));
  const answers = both((side) => finalTextOf(traces[side]));
  return {
    differences,
    findings: entries.filter(({ id }) => seen.has(id)).map(({ id, title, status }) => ({ id, title, status })),
    answers: { ...answers, overlap: tokenOverlap(answers.reference, answers.candidate) },
  };
}
