import { join } from 'node:path';
import { importSource } from '../../harness/importer/source.ts';
import { folderWith } from './command.ts';

export const says = (text) => ({ parts: [{ text }] });

export const turn = (query, reply, tool_uses = []) => ({
  user_content: typeof query === 'string' ? says(query) : { parts: [{ function_response: query }] },
  final_response: reply && says(reply),
  intermediate_data: { tool_uses },
});

export const evalSet = (conversations) => ({
  eval_set_id: 'mine',
  eval_cases: Object.entries(conversations).map(([eval_id, conversation]) => ({ eval_id, conversation })),
});

/** Imports a value as a JSON file, or text and bytes as they are. */
export function imported(content) {
  const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
  const folder = folderWith({ 'mine.test.json': isRaw ? content : JSON.stringify(content, null, 2) });
  return importSource(join(folder, 'mine.test.json'));
}
