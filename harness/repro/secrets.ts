import type { Case } from '../core/case.ts';

// Shorter values, such as a currency or a flag, would be replaced wherever they occur by chance.
const SHORTEST_SECRET = 8;

/**
 * The variables that come from the shell or a .env file, and so may be secrets. Those of a .env file count only if the
 * agents' source names them.
 */
export function privateVariables(testCase: Case, all: Record<string, string>, source: string): Record<string, string> {
  const isPrivate = (name: string) =>
    !Object.hasOwn(testCase.variables ?? {}, name) &&
    (!Object.hasOwn(testCase.envFile?.variables ?? {}, name) || source.toLowerCase().includes(name.toLowerCase()));
  return Object.fromEntries(Object.entries(all).filter(([name]) => isPrivate(name)));
}

/** Puts `{env:NAME}` in place of each value, as it stands in plain text, in JSON or in an address. */
export function withoutSecrets(text: string, variables: Record<string, string>): string {
  return Object.entries(variables)
    .filter(([, value]) => value.length >= SHORTEST_SECRET)
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([name, value]) =>
      [JSON.stringify(value).slice(1, -1), encodeURIComponent(value), value].map((form) => ({ name, form })),
    )
    .reduce((rest, { name, form }) => rest.replaceAll(form, () => `{env:${name}}`), text);
}
