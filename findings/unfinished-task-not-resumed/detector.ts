import type { Located } from '../../harness/compare/difference.ts';
import { allMembers, memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { isNode, typedIn } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';
import type { Trace, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = { occurrences: (view) => [...inSessions(view), ...inRequests(view)] };

const resumesTask = ({ outline }: Trace, turn: Turn): boolean =>
  (memberOf(outline, outline?.root)?.kind === 'workflow' ||
    allMembers(outline).some(([name, { mode }]) => mode === 'task' && outline && isNode(outline, name))) &&
  turn.continuesInvocation === true &&
  turn.steps.some(({ name, event }) => name === 'isolationScope' && event === 0);

const inSessions = ({ turns, traces }: View): Occurrence[] =>
  turns.flatMap((turn): Occurrence[] => {
    const after = typedIn(turn);
    const isOpening = ({ kind, turn: index }: Located) => kind === 'invocation' && index === turn.index;
    return after && resumesTask(traces.py, turn.py) && !turn.js.continuesInvocation
      ? [{ affects: 'branch', explains: [isOpening], after, altersInput: true, spansBranches: true }]
      : [];
  });

/** Where adk-js has saved no session, it has still asked for the nodes before the task. */
const inRequests = ({ begun, traces, onlyRequests }: View): Occurrence[] =>
  begun
    .filter(({ py }) => !traces.js.hasSession && resumesTask(traces.py, py))
    .map(({ index }) => ({
      affects: 'run',
      explains: onlyRequests.js.filter(({ turn }) => turn === index).slice(0, 1),
    }));
