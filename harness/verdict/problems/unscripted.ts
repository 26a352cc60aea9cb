import { unique, uniqueBy } from '../../core/lists.ts';
import type { Observation } from '../../core/observation.ts';
import { nameOfRequest } from '../../core/observation.ts';
import type { Both } from '../../core/sides.ts';
import { both } from '../../core/sides.ts';
import type { Problem } from '../results.ts';
import type { Places } from './places.ts';

/** What one side asked for that the case has no answer to, with what to do about it. */
export function unscriptedIn({ serviceCalls = [], modelCalls }: Observation): { what: string; fix: string }[] {
  const requests = serviceCalls
    .filter(({ route }) => route === undefined)
    .map(({ service, request }) => ({
      what: `no route of ${service} fits ${nameOfRequest(request)}`,
      fix: 'Add one under "services".',
    }));
  const references = modelCalls
    .flatMap(({ unresolved = [] }) => unresolved)
    .map((reference) => ({
      what: `no result holds "${reference}"`,
      fix: 'Give $from a tool that has returned by then, and a key of its result.',
    }));
  return uniqueBy([...requests, ...references], ({ what }) => what);
}

/** On one side it is a difference. On both, they only agree on the case's own lack. */
export function unscriptedProblem(observations: Both<Observation>, { caseFile, logs }: Places): Problem | undefined {
  const { reference, candidate } = both((side) => unscriptedIn(observations[side]));
  const shared = reference.filter(({ fix }) => candidate.some((each) => each.fix === fix));
  if (!shared[0]) return undefined;
  const all = unique([...reference, ...candidate].map(({ what }) => what));
  return { verdict: 'broken', cause: `${caseFile}: ${all.join(', and ')}.\n${shared[0].fix} The logs are in ${logs}.` };
}
