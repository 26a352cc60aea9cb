import { bothMembers } from '../../harness/known/evidence.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

const PARAGRAPH = /\s*# CRITICAL: Code execution format\n.*?in the markdown fence shown above\./s;

export const recogniser: Recogniser = {
  edits: (view) =>
    view.requests
      .filter(({ py, js }) => PARAGRAPH.test(py.instruction.text) && !PARAGRAPH.test(js.instruction.text))
      .filter(({ py }) => bothMembers(view, py.agent, ({ codeExecutor }) => codeExecutor))
      .map(({ py }) =>
        set(py, { instruction: { ...py.instruction, text: py.instruction.text.replace(PARAGRAPH, '') } }),
      ),
};
