import { asObject, asText } from '../../harness/core/json.ts';
import { sameWords } from '../../harness/core/white-space.ts';
import { drop, type Recogniser, set } from '../../harness/known/recogniser.ts';

const OPENING = 'You have a list of MCP resources:';

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests.flatMap(({ py, js }) => {
      const start = js.instruction.text.lastIndexOf(OPENING);
      const list = js.instruction.text.slice(start);
      // Python's JSON has a space after each comma.
      const message = py.history.find(
        ({ name, value }) =>
          name === 'instruction' && sameWords(asText(asObject(value).text).replaceAll('", "', '","'), list),
      );
      const text = js.instruction.text.slice(0, start).trimEnd();
      return start >= 0 && message ? [drop(message), set(js, { instruction: { ...js.instruction, text } })] : [];
    }),
};
