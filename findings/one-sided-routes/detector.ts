import type { Located } from '../../harness/compare/difference.ts';
import { asObject, asText } from '../../harness/core/json.ts';
import { LANGUAGES } from '../../harness/core/sides.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { LACKS_ROUTE, routesIn } from '../../harness/known/responses.ts';
import type { PyJs } from '../../harness/known/view.ts';

const ONLY_ON: PyJs<RegExp> = {
  py: /^(PATCH .*\/(sessions\/[^/]+|memory)|POST .*\/(artifacts|rewind)|GET .*\/(metadata|app-info))$/,
  js: /^POST \/api\/reasoning_engine$/,
};

export const cause: Cause = {
  occurrences: (view) =>
    routesIn(view).flatMap((route): Occurrence[] => {
      const served = LANGUAGES.find((each) => ONLY_ON[each].test(route.request));
      const other = served === 'py' ? 'js' : 'py';
      if (!served || !LACKS_ROUTE[other](route[other])) return [];
      const { turn } = route.steps.py.position;
      const isStored = ({ kind, subject, candidate }: Located) =>
        kind === 'stored artifact' &&
        candidate === undefined &&
        asText(asObject(route.py.body).canonicalUri).includes(`/${subject}/`);
      const done = view.turns[turn]?.only[served] ?? [];
      const asked = view.onlyRequests[served].filter((request) => request.turn === turn);
      return [{ affects: 'value', explains: [route.steps.py, ...done, ...asked, isStored] }];
    }),
};
