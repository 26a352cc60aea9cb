import { HARMS } from '../core/known-entry.ts';
import { byText } from '../core/lists.ts';
import type { Finding } from '../verdict/results.ts';

// A run that fails is noticed at once. A guard that gives way, or a secret that leaks, may never be.
const GRAVE_TOPICS = new Map([
  ['security', 2],
  ['confirmations', 1],
]);

const gravityOf = ({ harm, topics }: Finding): number =>
  harm === 'high' ? topics.reduce((sum, topic) => sum + (GRAVE_TOPICS.get(topic) ?? 0), 0) : 0;

/** What is new, then by harm. Of high harm, the gravest topics come first, and then what more cases show. */
export const byUrgency = (a: Finding, b: Finding): number =>
  Number(b.status === 'new') - Number(a.status === 'new') ||
  HARMS.indexOf(a.harm) - HARMS.indexOf(b.harm) ||
  gravityOf(b) - gravityOf(a) ||
  b.cases.length - a.cases.length ||
  byText(a.id, b.id);
