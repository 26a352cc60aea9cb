import type { Located } from '../../harness/compare/difference.ts';
import { asObject, asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';

/** The call into which adk-python turns a peer's question. */
const STAND_IN = 'mock_function_call_for_required_user_';

export const cause: Cause = {
  occurrences: ({ turns, requests }) =>
    turns.flatMap(({ only, pairs, index }) =>
      only.py.flatMap((call): Occurrence[] => {
        const waits = pairs.some(
          ({ js }) => js.kind === 'task-state' && !js.outside && asText(js.value).endsWith('-required'),
        );
        if (!call.name.startsWith(STAND_IN) || call.outside || !waits) return [];
        const question = Object.values(asObject(call.value));
        const asked = only.js.filter(({ kind, author }) => kind === 'text' && author === call.author);
        if (asked.some(({ value }) => !question.includes(value))) return [];
        const sent = turns[index + 1]?.pairs.find(({ py }) => py.kind === 'peer-request')?.py;
        const opensTask = ({ about, candidate }: Located) =>
          sent !== undefined && about.steps?.reference === sent && about.pointer === '/task' && candidate === 'new';
        const quoted = requests.flatMap((request) => request.only.py).filter(({ name }) => name === call.name);
        return [{ affects: 'branch', explains: [call, ...asked, opensTask, ...quoted] }];
      }),
    ),
};
