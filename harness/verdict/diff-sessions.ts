import { type Difference, isStructural, type Mode } from '../compare/difference.ts';
import { finalTextOf } from '../compare/expect/views.ts';
import { tokenOverlap } from '../compare/overlap.ts';
import type { JsonObject } from '../core/json.ts';
import type { KnownEntry } from '../core/known-entry.ts';
import { groupBy } from '../core/lists.ts';
import { type Both, both } from '../core/sides.ts';
import { generalMatchFor } from '../known/entries.ts';
import { explainDifferences } from '../known/explain.ts';
import { pairingOfSessions } from '../known/pairing.ts';
import { traceSession } from '../trace/build.ts';
import { withLabelsBound } from '../volatile/bind.ts';
import type { MaskedValue } from '../volatile/list-masked.ts';
import { listMasked } from '../volatile/list-masked.ts';
import { runsMaskedByForm } from '../volatile/mask-runs.ts';

export interface SessionDiff {
  /** `finding` is set where a known difference names it. */
  differences: (Difference & { finding?: string; accepted?: boolean })[];
  /** The named ones. */
  findings: (Pick<KnownEntry, 'id' | 'title' | 'status' | 'harm' | 'topics' | 'reason' | 'workaround'> & {
    accepted: boolean;
  })[];
  answers: Both<string> & { overlap: number };
  /** How many values only the loose comparison lets pass, as the models' choices or copies of them. */
  letPass: number;
  /** The new UUIDs and the present times that labels stood in for. */
  masked: MaskedValue[];
}

const isModelsValue = (difference: Difference): boolean =>
  !isStructural(difference) &&
  /^(text|call|result|state|output|widget) value$/.test(difference.kind) &&
  !/\/(error|hint)$/.test(difference.path);

export function diffSessions(sessions: Both<JsonObject>, mode: Mode, entries: KnownEntry[]): SessionDiff {
  const masked = runsMaskedByForm(
    both((side) => [{ via: 'run', session: sessions[side], turns: [], modelCalls: [], peerCalls: [] }]),
  );
  const traces = withLabelsBound(both((side) => traceSession(masked[side][0]?.session ?? sessions[side])));
  const differences = explainDifferences(traces, pairingOfSessions(sessions), mode).map((difference) => {
    const match = isStructural(difference) ? generalMatchFor(difference, entries) : undefined;
    return { ...difference, finding: match?.entry.id, accepted: match?.excuses };
  });
  const byFinding = groupBy(differences, ({ finding }) => finding);
  const answers = both((side) => finalTextOf(traces[side]));
  return {
    differences,
    masked: listMasked(traces),
    letPass: mode === 'exact' ? 0 : differences.filter(isModelsValue).length,
    findings: entries.flatMap(({ id, title, status, harm, topics, reason, workaround }) => {
      const accepted = byFinding.get(id)?.every((each) => each.accepted);
      return accepted === undefined ? [] : [{ id, title, status, harm, topics, reason, workaround, accepted }];
    }),
    answers: { ...answers, overlap: tokenOverlap(answers.reference, answers.candidate) },
  };
}
