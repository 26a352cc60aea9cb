import { sameJson, toPointer, valueAt } from '../../harness/core/json.ts';
import { type Cause, type Occurrence, within } from '../../harness/known/cause.ts';
import { operationsIn } from '../../harness/known/openapi.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests.flatMap(({ py, js }) =>
      operationsIn(traces.js).flatMap(([tool, { parameters }]) =>
        parameters.flatMap(({ argument: theirs }): Occurrence[] => {
          const [, first, number] = /^(.+)_([1-9]\d*)$/.exec(theirs) ?? [];
          if (!parameters.some(({ argument }) => argument === first)) return [];
          const [keys, ours] = [[tool, 'parameters', 'properties'], `${first}_${Number(number) - 1}`];
          const schema = valueAt(py.tools, [...keys, ours]);
          if (!schema || !sameJson(schema, valueAt(js.tools, [...keys, theirs]))) return [];
          return [
            {
              affects: 'value',
              explains: [ours, theirs].map((name) => within(js, toPointer(['tools', ...keys, name]))),
            },
          ];
        }),
      ),
    ),
};
