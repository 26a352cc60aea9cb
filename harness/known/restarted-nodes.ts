import { memberOf } from '../core/outline.ts';
import { isFiller } from '../trace/framework.ts';
import { nodeNames } from '../trace/node-path.ts';
import type { Step, Trace } from '../trace/trace.ts';
import type { Occurrence } from './cause.ts';
import { answersIn, isWithin, pendingBefore } from './evidence.ts';
import { quotesAny } from './parted-texts.ts';
import type { View } from './view.ts';

/**
 * adk-js begins an agent node afresh when its workflow is resumed. So where such a node was waiting for an answer,
 * only adk-python shows it what it had done before the pause.
 */
export const forgottenByRestart = (
  { turns, traces, requests, asRecorded }: View,
  fits: (call: Step) => boolean,
): Occurrence[] =>
  turns.flatMap((turn) =>
    (answersIn(turn).length > 0 ? pendingBefore(traces.js, turn.index) : []).flatMap((call): Occurrence[] => {
      if (!isOfAgentNode(traces.js, call) || !fits(call)) return [];
      const earlier = asRecorded.py.turns
        .slice(0, turn.index)
        .flatMap(({ steps }) => steps)
        .filter(({ author, outside }) => author === call.author && !outside);
      const shown = requests
        .filter(({ js }) => js.turn === turn.index && js.agent === call.author)
        .flatMap(({ only }) => only.py);
      const forgotten = shown.filter((item) => quotesAny(item, [...earlier, ...answersIn(turn).map(({ py }) => py)]));
      return forgotten.length > 0 ? [{ affects: 'value', explains: [...forgotten, ...shown.filter(isFiller)] }] : [];
    }),
  );

/** The step's author may be an agent that the node has handed over to. A task is resumed in another way. */
export function isOfAgentNode({ outline }: Trace, { node, author }: Step): boolean {
  const host = nodeNames(node).at(-1) ?? '';
  const { kind, mode } = memberOf(outline, host) ?? {};
  return (host === author || (kind === 'llm' && isWithin(outline, author, host))) && mode !== 'task';
}
