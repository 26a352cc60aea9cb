import { sameJson, toPointer, valueAt } from '../../harness/core/json.ts';
import { type Cause, type Occurrence, within } from '../../harness/known/cause.ts';
import { operationsIn } from '../../harness/known/openapi.ts';

const wordsOf = (name: string): string[] => name.toLowerCase().match(/[a-z\d]+/g) ?? [];

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests.flatMap(({ py, js }) =>
      operationsIn(traces.js).flatMap(([theirs, { method, path }]): Occurrence[] => {
        const verb = method.toLowerCase();
        const words = wordsOf(path.replaceAll(/[A-Z]/g, '_$&'));
        const ours = [...words, verb].join('_');
        const tool = valueAt(py.tools, [ours]);
        const isMadeUp = theirs.startsWith(`${verb}__`) && sameJson(wordsOf(theirs), [verb, ...words]);
        if (!isMadeUp || !tool || !sameJson(tool, valueAt(js.tools, [theirs]))) return [];
        return [{ affects: 'value', explains: [theirs, ours].map((name) => within(js, toPointer(['tools', name]))) }];
      }),
    ),
};
