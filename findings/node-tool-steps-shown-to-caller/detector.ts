import type { Outline } from '../../harness/core/outline.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { toolsAround } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentToolAround, lacksHistory, sameData } from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';
import type { HistoryItem, RequestTrace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ requests, asRecorded }) =>
    requests
      .filter(({ js }) => !js.position.branch.includes('@‹'))
      .map(({ py, js, only }): Occurrence => {
        const inner = asRecorded.js.turns
          .slice(0, js.turn + 1)
          .flatMap(({ steps }) => steps)
          .filter(({ branch, outside }) => !outside && branch.includes('@‹'));
        // An agent that is shown only the current turn takes the last inner event for its start.
        const { outline } = asRecorded.js;
        const isCut =
          inner.some(({ position }) => position.turn === js.turn && position.step < js.position.step) &&
          lacksHistory(asRecorded.js, js.agent);
        const lead = isCut
          ? py.history.slice(
              0,
              Math.max(
                0,
                py.history.findLastIndex(({ kind, name }) => kind === 'call' && toolOf(outline, name)?.kind === 'node'),
              ),
            )
          : [];
        return {
          affects: 'value',
          explains: [
            ...only.js.filter((item) => quotesAny(item, inner)),
            // Inside an agent tool there is no session to hold them against.
            ...only.js.filter(
              (item) =>
                agentToolAround(asRecorded.js, js.agent) &&
                (isInNodeTool(outline, item.speaker) || isNodeToolsInput(outline, item, js)),
            ),
            ...lead.filter((item) => only.py.includes(item)),
          ],
        };
      }),
};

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
