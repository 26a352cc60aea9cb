import { asObject, asText } from '../../harness/core/json.ts';
import { memberOf } from '../../harness/core/outline.ts';
import { withoutIndentation } from '../../harness/core/white-space.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { within } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.requests.flatMap(({ py, js, only }): Occurrence[] => {
      const fixed = memberOf(view.traces.py.outline, py.agent)?.staticInstruction;
      if (!fixed || memberOf(view.traces.js.outline, js.agent)?.staticInstruction) return [];
      // adk-python sends the static part as the system instruction, and its files and the rest as messages.
      const moved = only.py.filter(({ name }) => name === 'instruction');
      const files = only.py.filter(
        ({ kind, value }) => kind === 'media' || /^Referenced (inline|file) data: /.test(asText(value)),
      );
      const pieces = [...fixed, ...moved.map(({ value }) => asText(asObject(value).text))];
      const prompt = withoutIndentation(js.instruction.text);
      const rest = pieces.reduce((text, piece) => text.replace(withoutIndentation(piece), ''), prompt);
      const isSameWords =
        rest.trim() === '' &&
        moved.every(({ value }) => prompt.includes(withoutIndentation(asText(asObject(value).text))));
      return [
        { affects: 'value', explains: [...moved, ...files, ...(isSameWords ? [within(py, '/instruction/text')] : [])] },
      ];
    }),
};
