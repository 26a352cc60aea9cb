import { readFileSync, statSync } from 'node:fs';
import { codeOf, InputError, messageOf } from '../core/errors.ts';
import { megabytes } from '../core/limits.ts';
import { shownPath } from './paths.ts';

/** Reads a user's file as UTF-8, or as UTF-16 when its byte-order mark says so. */
export function readText(file: string, maxBytes: number): string {
  const bytes = readBytes(file, maxBytes);
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  const unreadable = text.search(
    encoding === 'utf-8' && !Buffer.from(text).equals(withoutMark(bytes)) ? /[\0\uFFFD]/ : /\0/,
  );
  if (unreadable >= 0) {
    throw new InputError(
      `${shownPath(file)}:${lineAt(text, unreadable)}: this is not UTF-8 text.\nSave the file as UTF-8.`,
    );
  }
  // A carriage return by itself also ends a line, but the YAML parser would read on.
  return text.replaceAll(/\r(?!\n)/g, '\n');
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

const withoutMark = (bytes: Buffer): Buffer =>
  bytes.subarray(0, 3).toString('hex') === 'efbbbf' ? bytes.subarray(3) : bytes;

function readBytes(file: string, maxBytes: number): Buffer {
  try {
    const { size } = statSync(file);
    if (size <= maxBytes) return readFileSync(file);
    throw new Error(`it has ${megabytes(size)}, and the limit is ${megabytes(maxBytes)}. Split it or shorten it`);
  } catch (error) {
    const causes: Record<string, string> = {
      ENOENT: 'there is no such file. Check the path',
      EISDIR: 'it is a folder. Name a file',
      EACCES: 'permission was denied. Make it readable',
    };
    throw new InputError(`${shownPath(file)}: cannot be read: ${causes[codeOf(error) ?? ''] ?? messageOf(error)}.`);
  }
}
