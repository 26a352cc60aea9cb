import { type Both, both, PRODUCT_NAMES, type RuntimeVersion } from './sides.ts';

export const runtimeName = ({ runtime, version }: Partial<RuntimeVersion>): string =>
  runtime ? `${PRODUCT_NAMES[runtime]} ${version}` : 'ADK';

interface Compared extends Both<Partial<RuntimeVersion> & { saved?: boolean }> {
  specs?: Both<string>;
  cases?: { twoAgents?: boolean }[];
}

/** What people call the two sides: by their runtimes, and where those are alike, by what tells them apart. */
export function sideNames(run: Compared): Both<string> {
  const names = both((side) => runtimeName(run[side]));
  const isSaved = run.reference.saved || run.specs?.reference.startsWith('saved@');
  if (isSaved) return { ...names, reference: `${names.reference} (saved)` };
  if (names.reference !== names.candidate) return names;
  const marks = marksOf(run);
  return both((side) => (marks[side] ? `${names[side]} (${marks[side]})` : names[side]));
}

function marksOf({ specs, cases = [] }: Compared): Both<string | undefined> {
  if (cases.some(({ twoAgents }) => twoAgents)) return { reference: 'old agent', candidate: 'new agent' };
  const folders = both((side) => /^\w+@(?!\d+\.\d+\.\d)(?:.*\/)?([^/]+)\/?$/s.exec(specs?.[side] ?? '')?.[1]);
  return folders.reference === folders.candidate
    ? { reference: 'first side', candidate: 'second side' }
    : both((side) => folders[side] && `in ${folders[side]}`);
}
