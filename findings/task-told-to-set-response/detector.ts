import { omit } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { set } from '../../harness/known/recogniser.ts';
import type { Instruction } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests
      .filter(({ py, js }) => js.instruction.answersWith && !py.instruction.answersWith)
      .filter(({ js }) => 'finish_task' in js.tools && !('set_model_response' in js.tools))
      .map(({ js }) => set(js, { instruction: omit(js.instruction, ['answersWith']) as Instruction })),
};
