import { asText } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

const MEMORIES = /(?:^|\n\n)([^\n]+\n[^\n]+\n<PAST_CONVERSATIONS>\n.*\n<\/PAST_CONVERSATIONS>)/s;

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests.flatMap(({ py, js }) => {
      const { text } = js.instruction;
      const memories = MEMORIES.exec(text)?.[1];
      const message =
        memories && py.history.find(({ value }) => withoutTimes(asText(value)) === withoutTimes(memories));
      if (!message) return [];
      const instruction = { ...js.instruction, text: text.replace(MEMORIES, '').trim() };
      return [set(js, { instruction, history: js.history.toSpliced(py.history.indexOf(message), 0, { ...message }) })];
    }),
};

const withoutTimes = (text: string): string => text.replaceAll(/^Time: .*$/gm, 'Time').trim();
