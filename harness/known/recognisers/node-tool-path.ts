import { type Recogniser, set } from '../recogniser.ts';

/** The calling agent's path, and the label of its call. */
const CALLER = /^.*\/([^/]*)@‹[^/]*›/;

export const nodeToolPath: Recogniser = {
  id: 'node-tool-path',
  edits: ({ steps }) =>
    steps
      .filter(({ py, js }) => py.node !== js.node && py.node.replace(CALLER, '$1') === js.node)
      .map(({ py, js }) => set(js, { node: py.node })),
};
