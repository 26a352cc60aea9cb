import { asObject, asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothMembers, eventWith, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ only, py, js }): Occurrence[] => {
      const block = only.py.find(
        ({ kind, name, outside }) => kind === 'media' && name === 'executableCode' && !outside,
      );
      const runsLocally = bothMembers(
        view,
        block?.author,
        ({ codeExecutor }) => codeExecutor && codeExecutor !== 'BuiltInCodeExecutor',
      );
      if (!block || runsLocally === false) return [];
      const before = eventWith(py, block).filter(({ kind }) => kind === 'text');
      const unrun = savedSteps(js).find(
        ({ kind, author, value }) =>
          kind === 'text' &&
          author === block.author &&
          asText(value).startsWith(asText(before[0]?.value)) &&
          asText(value).includes(`\n${asText(asObject(block.value).code)}\n\`\`\``),
      );
      return unrun ? [{ affects: 'branch', explains: [...before, block, unrun] }] : [];
    }),
};
