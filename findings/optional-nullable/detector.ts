import { asList, asObject, isObject, omit, valueAt } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { evenDeclarations } from '../../harness/known/schemas.ts';

/** Takes `nullable` off each property that need not be given, where adk-js has that property without it. */
export const recogniser: Recogniser = {
  edits: (view) =>
    evenDeclarations(view, (py, js) => {
      if (!isObject(py.properties)) return py;
      const properties = Object.entries(py.properties).map(([name, schema]) => {
        const theirs = valueAt(js, ['properties', name]);
        const isOptional = !asList(py.required).includes(name) && isObject(theirs) && !theirs.nullable;
        return [name, isOptional ? omit(asObject(schema), ['nullable']) : schema];
      });
      return { ...py, properties: Object.fromEntries(properties) };
    }),
};
