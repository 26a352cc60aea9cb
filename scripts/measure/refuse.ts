/** Ends a script on bad input, with the exit code that the command has for it. */
export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}
