/** Does synchronous work with these variables set, or unset where they have no value. */
export function withVariables<Result>(variables: Record<string, string | undefined>, work: () => Result): Result {
  const before = Object.fromEntries(Object.keys(variables).map((name) => [name, process.env[name]]));
  assign(variables);
  try {
    return work();
  } finally {
    assign(before);
  }
}

function assign(variables: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(variables)) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
}
