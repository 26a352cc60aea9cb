import type { Located } from '../../harness/compare/difference.ts';
import { asObject, sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { routesIn } from '../../harness/known/responses.ts';

const CREATES = /^POST \/apps\/[^/]+\/users\/[^/]+\/sessions\/[^/]+$/;

export const cause: Cause = {
  occurrences: (view) =>
    routesIn(view).flatMap(({ request, py, js, steps }): Occurrence[] => {
      const [whole, inner] = [py, js].map(({ body }) => asObject(body).state);
      if (!CREATES.test(request) || !sameJson(asObject(whole).state ?? {}, inner)) return [];
      const isState = ({ about }: Located) =>
        about.steps?.reference === steps.py && about.pointer?.startsWith('/body/state/') === true;
      return [{ affects: 'value', explains: [isState] }];
    }),
};
