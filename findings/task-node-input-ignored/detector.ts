import { sameJson } from '../../harness/core/json.ts';
import { ancestorsOf, memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import {
  bothDeclare,
  isLaunched,
  isNode,
  isWithin,
  savedSteps,
  turnAfterHandover,
} from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';
import { isUnsaved } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import { isFiller } from '../../harness/trace/framework.ts';
import type { HistoryItem } from '../../harness/trace/trace.ts';

export const cause: Cause = { occurrences: (view) => [...shownToTasks(view), ...shownToOthers(view)] };

const shownToTasks = (view: View): Occurrence[] =>
  view.requests.flatMap(({ py, js, only, pairs }): Occurrence[] => {
    const agent = js.agent ?? '';
    // The agents that it transfers to work in its scope.
    const isListed = bothDeclare(view, (outline) =>
      [agent, ...ancestorsOf(outline, agent)].some(
        (each) => memberOf(outline, each)?.mode === 'task' && isNode(outline, each),
      ),
    );
    if (!isListed && !(isLaunched(view.traces.js, agent) && 'finish_task' in js.tools)) return [];
    const said = view.asRecorded.js.turns.flatMap(({ steps }) => steps);
    const isFromSession = ({ speaker, value }: HistoryItem) =>
      speaker !== undefined || !view.traces.js.hasSession || said.some((step) => sameJson(step.value, value));
    const isUsers = ({ role, value }: HistoryItem) =>
      role === 'user' &&
      (!view.traces.js.hasSession || said.some((step) => step.author === 'user' && step.value === value));
    // The agent's own earlier runs are part of that conversation.
    const finished = js.history.findLastIndex(({ name }) => name === 'finish_task');
    const isOwn = (item: HistoryItem) =>
      (js.history.indexOf(item) <= finished || py.history.every(isFiller)) && isFromSession(item);
    const quoted = only.js.filter((item) => item.speaker !== undefined || isUsers(item) || isOwn(item));
    const { outline } = view.traces.py;
    const top =
      [agent, ...ancestorsOf(outline, agent)].find((each) => memberOf(outline, each)?.mode === 'task') ?? agent;
    const isOutsider = ({ speaker }: HistoryItem) => speaker !== undefined && !isWithin(outline, speaker, top);
    const opensAsTurnDid = view.traces.js.turns.some(({ steps: [typed] }) => typed?.value === js.history[0]?.value);
    if ((quoted.length === 0 && !opensAsTurnDid) || py.history.some(isOutsider)) return [];
    // adk-python asks the model to go on where the task's own words come last.
    quoted.push(...pairs.filter((pair) => isFiller(pair.py) && isUsers(pair.js)).map((pair) => pair.js));
    // adk-python's scope goes by the node's name, so it shows the earlier runs that it had saved before a hand-over.
    const earlier = py.history.slice(0, py.history.findLastIndex(({ name }) => name === 'finish_task') + 1);
    if (turnAfterHandover(view, 'py') !== undefined) quoted.push(...earlier.filter((item) => only.py.includes(item)));
    const [input] = py.history;
    const inItsPlace = pairs.find((pair) => pair.py === input)?.js;
    // Only what the session holds may stand where adk-python has the node's input.
    const opening = [js.history[0], inItsPlace].filter((item) => item !== undefined);
    if (!opening.every(isFromSession)) return [{ affects: 'value', explains: quoted }];
    return [{ affects: 'value', explains: [...(input ? [input] : []), ...opening, ...quoted] }];
  });

/** Without that scope, the other agents are shown the task's work too. */
const shownToOthers = (view: View): Occurrence[] =>
  view.requests.map(({ js, only }) => ({
    affects: 'value',
    explains: only.js.filter(
      (item) =>
        item.speaker !== undefined &&
        bothDeclare(
          view,
          (outline) => memberOf(outline, item.speaker)?.mode === 'task' && isNode(outline, item.speaker ?? ''),
        ) &&
        (isUnsaved(view, js.agent) || quotesAny(item, view.asRecorded.js.turns.flatMap(savedSteps))),
    ),
  }));
