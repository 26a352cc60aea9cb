import { statSync } from 'node:fs';

/**
 * Returns a function that tells whether any of the listed files has been edited, added or removed. `since` is when
 * reading them began, because a file that was saved after that may have been read too early.
 */
export function changeCheck(listFiles: () => string[], since: number): () => boolean {
  const before = statsOf(listFiles);
  if (!before || before.some(({ ctimeMs }) => ctimeMs > since)) return () => true;
  return () => JSON.stringify(statsOf(listFiles)) !== JSON.stringify(before);
}

function statsOf(listFiles: () => string[]) {
  try {
    return listFiles().map((file) => {
      const { ino, size, ctimeMs = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {};
      return { file, ino, size, ctimeMs };
    });
  } catch {
    // This counts as a change. If the fault matters, reading the files again reports it.
    return undefined;
  }
}
