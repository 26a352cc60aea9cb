import type { Located } from '../../harness/compare/difference.ts';
import { isPair } from '../../harness/compare/sequence.ts';
import type { Json } from '../../harness/core/json.ts';
import { asText } from '../../harness/core/json.ts';
import { memberOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothMembers, requestsIn, saidIn, sameData, savedSteps } from '../../harness/known/evidence.ts';
import { differsOnlyAt, sharedTemplate } from '../../harness/known/templates.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import { parsePythonLiteral } from '../../harness/trace/requests/python-literal.ts';
import type { Fact, RequestTrace, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.traces.py.requests.flatMap((request): Occurrence[] => {
      const { outline } = view.traces.py;
      const key = memberOf(outline, request.agent)?.outputKey;
      if (!key?.startsWith('temp:') || !bothMembers(view, request.agent, ({ outputKey }) => outputKey === key))
        return [];
      const stored = storedBy(view.traces.py, request);
      const isStored = (value: Json | undefined) =>
        stored.some((each) => sameData(each, value) || sameData(each, parsePythonLiteral(asText(value))));
      const readsIt = ({ turn, reference, candidate, about: { steps, items, requests, pointer } }: Located) => {
        if (turn !== request.turn) return false;
        const template = pointer === '/instruction/text' && sharedTemplate(view, requests?.reference?.agent);
        if (template) return differsOnlyAt(key, template, { py: asText(reference), js: asText(candidate) }, isStored);
        const row = items ?? steps;
        if (!row || !isPair<Fact>(row) || !isStored(reference)) return false;
        const code =
          row.reference.kind === 'result'
            ? toolOf(outline, row.reference.name, steps?.reference?.author)
            : memberOf(outline, nodeNames(steps?.reference?.node ?? '').at(-1));
        return code?.literals.includes(key) === true;
      };
      return [{ affects: 'value', explains: [readsIt] }];
    }),
};

/** The answer, with or without what the agent said on its way there, or as a callback has changed it. */
function storedBy(run: Trace, request: RequestTrace): Json[] {
  const own = requestsIn(run, request.turn).filter(({ agent }) => agent === request.agent);
  const texts = own.slice(0, own.indexOf(request) + 1).map((each) => saidIn(each, 'text'));
  const saved = savedSteps(run.turns[request.turn] ?? { steps: [] }).filter(
    ({ kind, author }) => author === request.agent && (kind === 'text' || kind === 'output'),
  );
  return [...texts.map((_, from) => texts.slice(from).join('')), ...saved.map(({ value }) => value)].filter(
    (value) => value !== '',
  );
}
