import { groupBy } from '../core/lists.ts';
import { AS_TEXT } from '../core/volatile-labels.ts';
import type { MaskedValue } from '../volatile/list-masked.ts';
import { printable } from './text.ts';

/** Such as "2 × UUID, 1 × zoned instant". */
export function maskedSummary(masked: MaskedValue[]): string {
  const kinds = groupBy(masked, ({ label }) => label.slice(1, -1).replace(AS_TEXT, '').replace(/#\d+$/, ''));
  return [...kinds].map(([kind, { length }]) => `${length} × ${kind}`).join(', ');
}

/** For the terminal. */
export const maskedLines = (masked: MaskedValue[] = []): string[] =>
  masked.length > 0
    ? ['Masked as volatile', ...masked.map(({ label, path }) => printable(`  ${label} at ${path}`)), '']
    : [];
