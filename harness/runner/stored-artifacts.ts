// `adk run` shows only the names of artifacts, and adk-js's server no metadata. Both runtimes' file services keep each
// version in a folder of its own, beside a metadata.json.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { asObject, asText, type JsonObject } from '../core/json.ts';
import { parseJson } from '../core/json-text.ts';
import type { Conversation, StoredArtifact } from '../core/observation.ts';

const MAX_TEXT_BYTES = 64 * 1024;

export function readStoredArtifacts(root: string): StoredArtifact[] {
  const files = existsSync(root) ? readdirSync(root, { recursive: true, encoding: 'utf8' }) : [];
  return files
    .filter((file) => /\/versions\/\d+\/metadata\.json$/.test(file))
    .sort()
    .map((file) => {
      const folder = join(root, dirname(file));
      const { fileName, mimeType, fileUri, customMetadata } = asObject(
        parseJson(readFileSync(join(root, file), 'utf8')),
      );
      const payload = readdirSync(folder).find((name) => name !== basename(file));
      const metadata = Object.keys(asObject(customMetadata)).length > 0 ? customMetadata : undefined;
      return {
        name: asText(fileName),
        version: Number(basename(folder)),
        session: /\busers\/[^/]+\/sessions\/([^/]+)\//.exec(file)?.[1],
        content: { mimeType: mimeType ?? undefined, fileUri, ...(payload && dataOf(join(folder, payload))), metadata },
      };
    });
}

function dataOf(file: string): JsonObject {
  const bytes = readFileSync(file);
  return bytes.length <= MAX_TEXT_BYTES && isUtf8(bytes)
    ? { data: bytes.toString() }
    : { data: `${bytes.length} bytes, SHA-256 ${createHash('sha256').update(bytes).digest('hex')}` };
}

const REFUSALS =
  /Artifact must have either|[Aa]rtifact filename .{1,300} (is reserved|is not |must be relative|must not contain|escapes storage)|\[FileArtifactService\]/;

/** The file services refuse a few artifacts that the others take, such as a link or a name with `..`. */
export const metFileServiceLimit = (conversation: Conversation): boolean => REFUSALS.test(JSON.stringify(conversation));
