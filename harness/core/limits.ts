const MEGABYTE = 1024 * 1024;

/** Set well above real use, so that a runaway agent or a wrong file is refused before it exhausts the machine. */
export const LIMITS = {
  suiteFileBytes: 16 * MEGABYTE,
  sessionBytes: 256 * MEGABYTE,
  nesting: 200,
  yamlAliases: 1000,
  modelCallsPerRun: 1000,
  serviceCallsPerRun: 10_000,
  outputBytes: 16 * MEGABYTE,
};

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / MEGABYTE)} MB`;

export function nestsTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= LIMITS.nesting || Object.values(value).some((item) => nestsTooDeep(item, depth + 1));
}
