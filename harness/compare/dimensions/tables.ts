import { fromPointer } from '../../core/json.ts';
import { changesBetween } from '../changes.ts';
import type { Dimension } from '../dimension.ts';

export const tables: Dimension = {
  name: 'tables',
  compare({
    alignment: {
      traces: { reference, candidate },
    },
  }) {
    if (!reference.tables || !candidate.tables) return [];
    return changesBetween(reference.tables, candidate.tables).map((change) => ({
      dimension: 'tables',
      severity: 'structural',
      kind: 'table',
      subject: fromPointer(change.pointer)[0] ?? '',
      path: `/tables${change.pointer}`,
      about: {},
      reference: change.reference,
      candidate: change.candidate,
    }));
  },
};
