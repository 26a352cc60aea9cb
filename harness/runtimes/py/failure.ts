/** The whole message of the last exception that Python printed, on one line. */
export function lastException(stderr: string): string | undefined {
  const afterFrames = stderr.split(/^ {2}File ".*\n(?: {4}.*\n)*/m);
  if (afterFrames.length === 1) return /^(?:\w+\.)*\w*(?:Error|Exception): .*/m.exec(stderr)?.[0];
  return afterFrames
    .at(-1)
    ?.split(/^(?:INFO|\d{4}-\d\d-\d\d )/m)[0]
    ?.trim()
    .replaceAll(/\s+/g, ' ');
}
