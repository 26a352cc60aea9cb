/** Files of `dist/esm`, or named parts of them, that a measurement leaves out. */
export interface Exclusion {
  reason: string;
  /** A file, or a folder with its final slash. `FILE#NAME` is a class or function with all that it holds, in any file if FILE is empty. */
  parts: string[];
}

export function exclusionOf(exclusions: Exclusion[], file: string, names: string[]): Exclusion | undefined {
  return exclusions.find(({ parts }) => parts.some((part) => covers(part, file, names)));
}

export function covers(part: string, file: string, names: string[]): boolean {
  const [path = '', name] = part.split('#');
  const inFile = path === '' || path === file || (path.endsWith('/') && file.startsWith(path));
  return inFile && (name === undefined || names.includes(name));
}
