import type { Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { isReservedVariable } from '../core/reserved-variables.ts';
import { shownPath } from '../files/paths.ts';
import { caseLabel } from './case-label.ts';

/** The values of the variables that an agent asks for by name. `origin` is the file or flag that names them. */
export function passedVariables(
  names: readonly string[],
  origin: string,
  values: Record<string, string | undefined> = process.env,
): Record<string, string> {
  return Object.fromEntries(
    names.map((name) => {
      const value = values[name];
      if (isReservedVariable(name))
        throw new InputError(
          `${origin}: ${name} cannot be passed on, because it holds credentials or keeps runs on the gateway.\nRemove it.`,
        );
      if (name.includes('='))
        throw new InputError(
          `${origin}: "${name.split('=')[0]}=…" is not a name.\nSet the variable in your shell, and give only its name.`,
        );
      if (value === undefined)
        throw new InputError(`${origin}: the variable ${name} is not set.\nSet it in the shell that runs adk-parity.`);
      return [name, value];
    }),
  );
}

/** What a case's agents get. `shared` are the variables that were given for the whole run. */
export function variablesOf(testCase: Case, shared: Record<string, string>): Record<string, string> {
  const fromFile = Object.entries(testCase.envFile?.variables ?? {}).filter(([name]) => !isReservedVariable(name));
  return {
    ...Object.fromEntries(fromFile),
    ...shared,
    ...passedVariables(testCase.env, caseLabel(testCase)),
    ...testCase.variables,
  };
}

export function noteOnEnvFile({ envFile }: Case): string | undefined {
  const skipped = Object.keys(envFile?.variables ?? {}).filter(isReservedVariable);
  return envFile && skipped.length > 0
    ? `${shownPath(envFile.file)}: skipped ${skipped.join(', ')}, because runs use the gateway's model.`
    : undefined;
}
