import type { CaseCoverage } from '../coverage/collect.ts';
import { reaches, type Span } from '../coverage/spans.ts';

const lengthOf = (spans: Span[] = []): number => spans.reduce((sum, [start, end]) => sum + end - start, 0);

/** The cases that reach a place. Those come first that are quick, and that run much of its file and little else. */
export function casesReaching({ file, site }: { file: string; site: number }, coverage: CaseCoverage[]): string[] {
  return coverage
    .filter(({ load, run }) => reaches(load, file, site) || reaches(run, file, site))
    .map(({ id, run, milliseconds }) => {
      const share = (lengthOf(run[file]) + 1) / (lengthOf(Object.values(run).flat()) + 1);
      return { id, cost: milliseconds / share };
    })
    .sort((a, b) => a.cost - b.cost)
    .map(({ id }) => id);
}
