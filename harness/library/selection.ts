import { isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import type { Store } from '../runner/store.ts';
import { type Suite, selectCases } from '../suite/suite.ts';
import { needsScript } from '../verdict/live.ts';
import { failedCases, isSameCase, type Results } from '../verdict/results.ts';

export interface Selection extends Pick<Results, 'leftOut'> {
  selected: Suite['cases'];
}

export interface Criteria {
  filters: string[];
  /** Only the cases that failed when they last ran. */
  lastFailed: boolean;
  live: boolean;
}

export function selectionOf(suite: Suite, store: Store, { filters, lastFailed, live }: Criteria): Selection {
  const filtered = selectCases(suite, filters);
  const failed = lastFailed ? [...failedCases(store.readResults())] : undefined;
  const cases = filtered.filter(({ id }) => failed?.some((each) => isSameCase(each, id)) ?? true);
  if (!live || cases.length === 0) return { selected: cases };

  const leftOut = cases.filter(isReadable).flatMap((each) => {
    const reason = needsScript(each);
    return reason ? [{ id: each.id, reason }] : [];
  });
  if (leftOut.length === cases.length) {
    throw new InputError(
      `No selected case can run live: ${leftOut.map(({ id, reason }) => `${id} (${reason})`).join(', ')}.\nSelect others, or run without --live.`,
    );
  }
  return { selected: cases.filter((each) => !leftOut.some(({ id }) => id === each.id)), leftOut };
}
