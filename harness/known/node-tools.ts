import { sameJson } from '../core/json.ts';
import { toolOf } from '../core/outline.ts';
import { nodeNames } from '../trace/node-path.ts';
import type { Step } from '../trace/trace.ts';
import type { Occurrence } from './cause.ts';
import { hasFailed, savedSteps } from './evidence.ts';
import type { View } from './view.ts';

/** Whether a step was saved by the node tool that this call, or this result's call, has run. */
export const isInside = ({ branch }: Step, { name, call }: Step): boolean => branch.includes(`${name}@${call}`);

/** Where adk-python has ended an agent at a node tool that gave no result, and adk-js goes on with that agent. */
export function goingOnPastNodeTools({ turns, traces, onlyRequests }: View, hasPaused: boolean): Occurrence[] {
  return turns.flatMap(({ pairs, only, py, index }) =>
    pairs.flatMap((call): Occurrence[] => {
      const { kind, name, author, outside } = call.py;
      if (kind !== 'call' || outside || toolOf(traces.py.outline, name, author)?.kind !== 'node' || hasFailed(py))
        return [];

      const steps = savedSteps(py);
      const isOpen = ({ call: label }: Step) => !steps.some((step) => step.kind === 'result' && step.call === label);
      const waits = steps.some((step) => step.longRunning && isInside(step, call.py));
      const ran = pairs.some((pair) => isInside(pair.py, call.py));
      const given = only.js.find((step) => step.kind === 'result' && step.call === call.js.call)?.value ?? {
        result: null,
      };
      if (!isOpen(call.py) || !ran || waits !== hasPaused || !(waits || sameJson(given, { result: null }))) return [];
      const last = pairs.findLast((pair) => isInside(pair.py, call.py))?.js ?? call.js;
      const further = only.js.filter(
        (step) => !step.outside && step.event > last.event && (step.author === author || isInside(step, call.js)),
      );
      // adk-python does not wait for the reply's other tools either.
      const siblings = pairs.filter(
        (pair) =>
          !waits && pair !== call && pair.py.kind === 'call' && pair.py.event === call.py.event && isOpen(pair.py),
      );
      const unfinished = only.js.filter((step) => siblings.some(({ js }) => isInside(step, js)));
      const asked = onlyRequests.js.filter(
        (request) => request.turn === index && request.agent === author && request.position.step > last.position.step,
      );
      // Where adk-js has finished the tool by itself, only adk-python has anything left to resume.
      const isFinished = further.some((step) => step.kind === 'result' && step.call === call.js.call);
      const resumed = turns
        .slice(index + 1)
        .flatMap((later) =>
          later.only.py.filter((step) => isFinished && step.kind === 'result' && step.call === call.py.call),
        );
      // Of a question that adk-js asks twice, either may have been paired.
      const doubled = only.js.filter(
        (step) =>
          waits &&
          step.longRunning &&
          isInside(step, call.js) &&
          step.author ===
            nodeNames(steps.findLast((each) => each.longRunning && isInside(each, call.py))?.node ?? '').at(-1),
      );
      return [
        {
          affects: 'branch',
          explains: [...doubled, ...unfinished, ...further, ...asked, ...resumed],
          altersInput: true,
        },
      ];
    }),
  );
}
