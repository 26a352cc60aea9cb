import { HARMS } from '../core/known-entry.ts';
import { byText } from '../core/lists.ts';
import type { Finding } from '../verdict/results.ts';

// A run that fails is noticed at once. A guard that gives way, or a secret that leaks, may never be.
const GRAVEST_TOPICS = ['security', 'confirmations'];

function gravityOf({ harm, topics }: Finding): number {
  const place = harm === 'high' ? GRAVEST_TOPICS.findIndex((topic) => topics.includes(topic)) : -1;
  return place < 0 ? GRAVEST_TOPICS.length : place;
}

/** What is new, then by harm. Of high harm, the gravest topics come first, and then what more cases show. */
export const byUrgency = (a: Finding, b: Finding): number =>
  Number(b.status === 'new') - Number(a.status === 'new') ||
  HARMS.indexOf(a.harm) - HARMS.indexOf(b.harm) ||
  gravityOf(a) - gravityOf(b) ||
  b.cases.length - a.cases.length ||
  byText(a.id, b.id);
