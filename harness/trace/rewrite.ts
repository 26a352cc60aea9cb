import { byText, groupBy } from '../core/lists.ts';
import { assignPaths } from './steps.ts';
import type { Step } from './trace.ts';

/** Gives rewritten steps their paths again. The writes of one event have no order but that of their names. */
export function resettled(steps: Step[], turn: number): Step[] {
  const copies = steps.map((step) => ({ ...step }));
  const writes = copies.filter(({ kind }) => kind === 'state' || kind === 'artifact');
  for (const group of groupBy(writes, ({ branch, event, kind }) => `${branch} ${event} ${kind}`).values()) {
    const sorted = group
      .map(({ name, value, details }) => ({ name, value, details }))
      .sort((a, b) => byText(a.name, b.name));
    for (const [index, step] of group.entries()) Object.assign(step, sorted[index]);
  }
  return assignPaths(copies, turn);
}
