import { memberOf } from '../core/outline.ts';
import { isFiller } from '../trace/framework.ts';
import { nodeNames } from '../trace/node-path.ts';
import type { Step, Trace } from '../trace/trace.ts';
import type { Occurrence } from './cause.ts';
import { answersIn, callOf, isWithin, savedSteps } from './evidence.ts';
import { quotesAny } from './parted-texts.ts';
import type { View } from './view.ts';

/**
 * adk-js begins an agent node afresh when its workflow is resumed. So where the user has answered such a node's call,
 * only adk-python shows it what it had done before the pause.
 */
export const forgottenByRestart = (
  { turns, traces, requests, asRecorded }: View,
  fits: (call: Step) => boolean,
): Occurrence[] =>
  turns.flatMap((turn) =>
    answersIn(turn).flatMap((answer): Occurrence[] => {
      const call = callOf(traces.js, answer.js);
      if (!call || !isOfAgentNode(traces.js, call) || !fits(call)) return [];
      const earlier = asRecorded.py.turns
        .slice(0, turn.index)
        .flatMap(savedSteps)
        .filter(({ author }) => author === call.author);
      const shown = requests
        .filter(({ js }) => js.turn === turn.index && js.agent === call.author)
        .flatMap(({ only }) => only.py);
      const forgotten = shown.filter((item) => quotesAny(item, earlier));
      return forgotten.length > 0 ? [{ affects: 'value', explains: [...forgotten, ...shown.filter(isFiller)] }] : [];
    }),
  );

/** The step's author may be an agent that the node has handed over to. A task is resumed in another way. */
export function isOfAgentNode({ outline }: Trace, { node, author }: Step): boolean {
  const host = nodeNames(node).at(-1) ?? '';
  const { kind, mode } = memberOf(outline, host) ?? {};
  return (host === author || (kind === 'llm' && isWithin(outline, author, host))) && mode !== 'task';
}
