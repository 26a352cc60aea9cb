import { InputError } from '../core/errors.ts';

const RESERVED =
  /^(GOOGLE_(API_KEY|GENAI_\w+|APPLICATION_CREDENTIALS|(GEMINI|VERTEX)_BASE_URL)|GEMINI_API_KEY|ADK_PARITY_\w+|HOME|TMPDIR|NO_PROXY|ADK_DISABLE_LOAD_DOTENV|METADATA_SERVER_DETECTION|NO_GCE_CHECK)$/;

/** The values of the variables that an agent asks for by name. `origin` is the file or flag that names them. */
export function passedVariables(
  names: readonly string[],
  origin: string,
  values: Record<string, string | undefined> = process.env,
): Record<string, string> {
  return Object.fromEntries(
    names.map((name) => {
      const value = values[name];
      if (RESERVED.test(name))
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
