import { sameJson, toPointer, valueAt } from '../../harness/core/json.ts';
import type { Operation } from '../../harness/core/outline.ts';
import { type Cause, type Occurrence, within } from '../../harness/known/cause.ts';
import { operationsIn, sentDifferently } from '../../harness/known/openapi.ts';

type Parameter = Operation['parameters'][number];

export const cause: Cause = {
  occurrences: (view) => [
    ...view.requests.flatMap(({ py, js }) =>
      operationsIn(view.traces.js).flatMap(([tool, { parameters }]) =>
        parameters.flatMap((parameter): Occurrence[] => {
          const keys = [tool, 'parameters', 'properties'];
          const [ours, theirs] = [nameOnPy(parameter), parameter.argument];
          const schema = valueAt(py.tools, [...keys, ours]);
          if (ours === theirs || !schema || !sameJson(schema, valueAt(js.tools, [...keys, theirs]))) return [];
          const explains = [ours, theirs].map((name) => within(js, toPointer(['tools', ...keys, name])));
          return [{ affects: 'value', explains }];
        }),
      ),
    ),
    ...sentDifferently(view, ({ js }, { operation, args }) =>
      operation.parameters
        .filter((each) => nameOnPy(each) !== each.argument && valueAt(args, [nameOnPy(each)]) !== undefined)
        .map(placeOf)
        .filter((keys) => valueAt(js, keys) === undefined),
    ),
  ],
};

const nameOnPy = ({ name }: Parameter): string =>
  name
    .replaceAll(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3_$2$4')
    .replaceAll(/[^A-Za-z\d]+/g, '_')
    .toLowerCase();

function placeOf({ name, in: place }: Parameter): string[] {
  if (place === 'header') return ['headers', name.toLowerCase()];
  return place === 'body' && name === 'array' ? ['body'] : [place, name];
}
