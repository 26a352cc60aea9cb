import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests
      .filter(
        ({ py, js }) =>
          py.instruction.name !== undefined && js.instruction.name === undefined && !py.instruction.transferTargets,
      )
      .map(({ py, js }) =>
        set(js, {
          instruction: { ...js.instruction, name: py.instruction.name, description: py.instruction.description },
        }),
      ),
};
