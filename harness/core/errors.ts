/** Something the user can fix. The command prints the message alone and exits 2, and the library throws it. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;
