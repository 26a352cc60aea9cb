import { asObject, omit, sameJson, valueAt } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests.flatMap(({ py, js }) => {
      const tools = Object.fromEntries(
        Object.entries(py.tools).map(([name, declaration]) => {
          const theirs = valueAt(js.tools, [name]);
          const isLeftOut = theirs !== undefined && asObject(theirs).response === undefined;
          return [name, isLeftOut ? omit(asObject(declaration), ['response']) : declaration];
        }),
      );
      return sameJson(tools, py.tools) ? [] : [set(py, { tools })];
    }),
};
