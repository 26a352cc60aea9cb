import type { Located } from '../../harness/compare/difference.ts';
import type { Json } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { areInLine } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import {
  bothDeclare,
  failureOfNode,
  isLaunched,
  isWithin,
  sameData,
  savedSteps,
} from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';

export const cause: Cause = { occurrences: (view) => [...inSessions(view), ...inRequests(view)] };

const inSessions = (view: View): Occurrence[] =>
  view.turns.flatMap(({ pairs, only }) =>
    pairs.flatMap((call): Occurrence[] => {
      const { kind, name, author, node, outside } = call.js;
      const usesNodeTool =
        kind === 'call' &&
        (isLaunched(view.traces.js, author)
          ? pairs.some(({ js }) => js.branch.includes(`${name}@${call.js.call}`))
          : bothDeclare(view, (outline) => toolOf(outline, name, author)?.kind === 'node'));
      // The caller may be a sub-agent that the node has handed over to.
      const host = nodeNames(node).at(-1) ?? '';
      if (outside || !usesNodeTool || !isWithin(view.traces.js.outline, author, host)) return [];
      const inTool = view.steps.filter(({ js }) => js.branch.includes(`${name}@${call.js.call}`));
      const isMisfiled = ({ kind: what, about }: Located) =>
        inTool.some(
          ({ py, js }) =>
            js === about.steps?.candidate &&
            (what === 'node'
              ? nodeNames(js.node).at(-1) === host
              : what === 'author'
                ? js.author === nodeNames(py.node).at(-1)
                : what === 'output value' && (sameData(py.value, js.value) || isListOf(js.value, py.value))),
        );
      const later = only.py.find(
        (step) =>
          !step.outside &&
          step.event > call.py.event &&
          areInLine(step.branch, call.py.branch) &&
          !nodeNames(step.node).includes(host),
      );
      const after = pairs.findLast(({ js }) => !js.outside && js.author === author && js.branch === call.js.branch);
      return [
        { affects: 'value', explains: [isMisfiled] },
        ...(later ? [{ affects: 'branch' as const, explains: [later], after }] : []),
      ];
    }),
  );

/** Where adk-python has saved no session, it has still asked for a later node, or come to one that raises. */
const inRequests = ({ traces: { py, js }, begun, onlyRequests }: View): Occurrence[] =>
  (py.hasSession ? [] : begun).flatMap((turn) => {
    const steps = savedSteps(turn.js);
    const callers = steps
      .filter(({ kind, name, author }) => kind === 'call' && toolOf(js.outline, name, author)?.kind === 'node')
      .filter(({ call }) => steps.some((step) => step.name === 'waitsFor' && step.call === call))
      .map(({ author }) => author);
    if (callers.length === 0) return [];
    const asked = onlyRequests.py.filter(
      ({ turn: index, agent = '' }) => index === turn.index && !callers.includes(agent),
    );
    return [...asked.map((request) => [request]), failureOfNode(turn.py, py.outline)].map(
      (explains): Occurrence => ({ affects: 'run', explains }),
    );
  });

/** The agent node takes the event's message for its output, and a list of texts is sent as one part for each. */
const isListOf = (text: Json, list: Json): boolean =>
  Array.isArray(list) && list.every((item) => typeof item === 'string') && list.join('') === text;
