import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps
      .filter(({ py, js }) => py.node !== js.node && lacksOnlyRunNumbers(py.node, js.node))
      .map(({ py, js }) => set(js, { node: py.node })),
};

function lacksOnlyRunNumbers(pyPath: string, jsPath: string): boolean {
  const [py, js] = [pyPath.split('/'), jsPath.split('/')];
  return (
    py.length === js.length &&
    py.every((segment, index) => js[index] === segment || js[index] === segment.replace(/@\d+$/, ''))
  );
}
