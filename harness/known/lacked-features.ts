import { LACKED_BY_JS } from '../core/outline.ts';
import type { Occurrence } from './cause.ts';
import { raisedIn } from './forks/gaps.ts';
import type { View } from './view.ts';

/** What JavaScript says when code that was not type-checked reaches for something that is not there. */
export const notThere = (names: string): RegExp =>
  new RegExp(
    `\\b(?:${names}) is not a (?:function|constructor)|'@google/adk' does not provide an export named '(?:${names})'`,
  );

export const lacksAnExport = (loadError: string): boolean => notThere(LACKED_BY_JS.join('|')).test(loadError);

/** The places where adk-js fails for want of one of these methods or classes. */
export function reachesFor({ begun, turns, traces }: View, names: string): Occurrence[] {
  const pattern = notThere(names);
  return begun.flatMap(({ js, index }) => {
    const pairs = turns.find((turn) => turn.index === index)?.pairs ?? [];
    return raisedIn(js, traces.py, new Map(pairs.map((pair) => [pair.js, pair.py])), (text) => pattern.test(text));
  });
}

/** Once adk-js has a feature, a port that leaves it out has only itself to blame. */
export const jsLacks = ({ traces }: View, name: string): boolean => !traces.js.outline?.offers?.includes(name);
