import { type Recogniser, set } from '../../harness/known/recogniser.ts';

/** The calling agent's path, and the label of its call. */
const CALLER = /^.*\/([^/]*)@‹[^/]*›/;

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps
      .filter(({ py, js }) => py.node !== js.node && py.node.replace(CALLER, '$1') === js.node)
      .map(({ py, js }) => set(js, { node: py.node })),
};
