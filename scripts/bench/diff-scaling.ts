import type { JsonObject } from '../../harness/core/json.ts';
import { diffSessions } from '../../harness/verdict/diff-sessions.ts';
import { suite } from '../bundled.ts';

type Variation = (index: number) => { tool?: string; value?: number };

const VARIATIONS: Record<string, Variation> = {
  'equal sessions': () => ({}),
  'most values differ': (index) => ({ value: index % 10 === 0 ? index : -index }),
  'most tools differ, and recur': (index) => ({ tool: `tool_${(index * index) % 7}`, value: index % 3 }),
};

/** Times the comparison alone, since the command's start-up would flatter the ratio. */
export function diffScaling(): { name: string; small: number; large: number }[] {
  return Object.entries(VARIATIONS).map(([name, variation]) => {
    const [large = 0, small = 0] = [10_000, 1000].map((events) => {
      const sessions = { reference: sessionOf(events, () => ({})), candidate: sessionOf(events, variation) };
      // Both sizes do the same amount of work in all, so that each pays its share of garbage collection.
      const rounds = 50_000 / events;
      const start = performance.now();
      for (let round = 0; round < rounds; round++) diffSessions(sessions, 'exact', suite.known);
      return (performance.now() - start) / rounds;
    });
    return { name, small, large };
  });
}

/** One long turn, which is the hardest shape to align. */
function sessionOf(count: number, variation: Variation): JsonObject {
  const calls = Array.from({ length: count / 2 }, (_, index) => {
    const { tool: name = `tool_${index % 7}`, value = index } = variation(index);
    const id = `call-${index}`;
    return [
      { author: 'agent', content: { role: 'model', parts: [{ functionCall: { id, name, args: { value } } }] } },
      { author: 'agent', content: { role: 'user', parts: [{ functionResponse: { id, name, response: { value } } }] } },
    ];
  });
  return { events: [{ author: 'user', content: { role: 'user', parts: [{ text: 'Go' }] } }, ...calls.flat()] };
}
