import { sameJson, toPointer, valueAt } from '../../harness/core/json.ts';
import type { Operation } from '../../harness/core/outline.ts';
import { type Cause, type Occurrence, within } from '../../harness/known/cause.ts';
import { operationsIn, sentDifferently } from '../../harness/known/openapi.ts';

const hasFreeBody = ({ parameters }: Operation): boolean => parameters.some((each) => each.in === 'body' && !each.name);

export const cause: Cause = {
  occurrences: (view) => [
    ...view.requests.flatMap(({ py, js }) =>
      operationsIn(view.traces.js).flatMap(([tool, operation]): Occurrence[] => {
        const keys = [tool, 'parameters', 'properties'];
        if (!hasFreeBody(operation) || !valueAt(py.tools, [tool]) || valueAt(py.tools, [...keys, 'body'])) return [];
        const isAlone = operation.parameters.length === 1 && !valueAt(py.tools, keys);
        return [
          { affects: 'value', explains: [within(js, toPointer(['tools', ...keys, ...(isAlone ? [] : ['body'])]))] },
        ];
      }),
    ),
    ...sentDifferently(view, ({ py, js }, { operation, args }) =>
      hasFreeBody(operation) && sameJson(py.body, {}) && sameJson(js.body, args.body) ? [['body']] : [],
    ),
  ],
};
