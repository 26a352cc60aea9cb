import type { Located } from '../../harness/compare/difference.ts';
import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { sameJson } from '../../harness/core/json.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { allMembers, toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { within } from '../../harness/known/cause.ts';
import { answerOf, answersIn, requestsIn } from '../../harness/known/evidence.ts';
import { differsOnlyAt, sharedTemplate } from '../../harness/known/templates.ts';
import { agentToolAround, membersInside } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';

export const cause: Cause = { occurrences: (view) => [...missedKeys(view), ...missedCredentials(view)] };

/** The temporary keys that code outside an agent tool names. */
function keysFromOutside(outline: Outline | undefined, tool: string): string[] {
  const inside = membersInside(outline, tool);
  return allMembers(outline)
    .filter(([, member]) => !inside.includes(member))
    .flatMap(([, { outputKey = '', literals, tools }]) => [
      outputKey,
      ...literals,
      ...Object.values(tools).flatMap((each) => each.literals),
    ])
    .filter((key) => key.startsWith('temp:'));
}

const missedKeys = (view: View): Occurrence[] =>
  view.requests.flatMap(({ py, js, pairs }): Occurrence[] => {
    const { outline } = view.traces.js;
    const tool = agentToolAround(view.traces.js, js.agent);
    const keys = tool ? keysFromOutside(outline, tool) : [];
    const texts = { py: py.instruction.text, js: js.instruction.text };
    const isUnfilled =
      texts.py !== texts.js &&
      keys.some((key) => differsOnlyAt(key, sharedTemplate(view, js.agent) ?? '', texts, (_, theirs) => theirs === ''));
    const readers = pairs.filter((pair) => {
      const code = pair.js.kind === 'result' ? toolOf(outline, pair.js.name, js.agent) : undefined;
      return code?.usesState && keys.some((key) => code.literals.includes(key));
    });
    const readsNothing = ({ about: { items }, reference, candidate }: Located) =>
      readers.some((pair) => pair.js === items?.candidate) && reference !== undefined && candidate === null;
    return keys.length > 0
      ? [{ affects: 'value', explains: [readsNothing, ...(isUnfilled ? [within(js, '/instruction/text')] : [])] }]
      : [];
  });

/** In the turn that a credential begins, adk-js's inner agent stops without an answer at a tool that asks for one. */
const missedCredentials = ({ turns, traces: { js: run }, onlyRequests }: View): Occurrence[] =>
  turns
    .filter((turn) => answersIn(turn).some(({ py }) => py.name === CREDENTIAL_CALL))
    .map(({ index, js }) => {
      const asking = requestsIn(run, index)
        .flatMap(answerOf)
        .filter(({ kind, name }) => kind === 'call' && toolOf(run.outline, name)?.asksForCredential)
        .map(({ name }) => name);
      const goneOn = onlyRequests.py.filter(({ turn, agent, history }) => {
        const tool = agentToolAround(run, agent);
        return (
          turn === index &&
          js.steps.some(({ name, value }) => name === tool && sameJson(value, { result: '' })) &&
          history.some(({ kind, name }) => kind === 'result' && asking.includes(name))
        );
      });
      return { affects: 'value', explains: goneOn };
    });
