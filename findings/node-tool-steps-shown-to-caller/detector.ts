import type { Outline } from '../../harness/core/outline.ts';
import { toolOf, toolsAround } from '../../harness/core/outline.ts';
import { isNodeToolBranch } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { beginningElsewhere } from '../../harness/known/current-turn.ts';
import { sameData } from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';
import { savesNoSteps } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import type { HistoryItem, RequestTrace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [
    ...innerSteps(view),
    // An agent that is shown only the current turn takes the last inner event for its start, and goes back to the call.
    ...beginningElsewhere(view, ({ js, agent }) =>
      js.history
        .filter((_, index, all) => !all.slice(0, index).some(({ kind, speaker }) => kind === 'result' && !speaker))
        .some(({ kind, name }) => kind === 'call' && toolOf(view.traces.js.outline, name, agent)?.kind === 'node'),
    ),
  ],
};

const innerSteps = ({ requests, asRecorded: { js: run } }: View): Occurrence[] =>
  requests
    .filter(({ js }) => !isNodeToolBranch(js.position.branch))
    .map(({ js, only }) => {
      const inner = run.turns
        .slice(0, js.turn + 1)
        .flatMap(({ steps }) => steps)
        .filter(({ branch, outside }) => !outside && isNodeToolBranch(branch));
      // Inside an agent tool there is no session to hold them against.
      const lacksSteps = savesNoSteps(run, js.agent);
      const isInner = (item: HistoryItem) =>
        quotesAny(item, inner) ||
        (lacksSteps && (isInNodeTool(run.outline, item.speaker) || isNodeToolsInput(run.outline, item, js)));
      return { affects: 'value', explains: only.js.filter(isInner) };
    });

const isInNodeTool = (outline: Outline | undefined, name: string | undefined): boolean =>
  toolOf(outline, toolsAround(outline, name)[0] ?? '')?.kind === 'node';

const isNodeToolsInput = (
  outline: Outline | undefined,
  { kind, role, value }: HistoryItem,
  { history }: RequestTrace,
): boolean =>
  kind === 'text' &&
  role === 'user' &&
  history.some(
    (call) => call.kind === 'call' && toolOf(outline, call.name)?.kind === 'node' && sameData(call.value, value),
  );
