import { basename, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { tryParseJson } from '../core/json-text.ts';
import { LIMITS, nestsTooDeep } from '../core/limits.ts';
import { isFolder, shownPath } from '../files/paths.ts';
import { parseSession } from '../files/read-session.ts';
import { readText } from '../files/read-text.ts';
import { droppedWarning } from './dropped.ts';
import type { Conversation } from './eval/conversation.ts';
import { readConversations } from './eval/read.ts';
import type { EvalFile } from './eval/section.ts';
import { importConversation } from './from-eval.ts';
import { importRun } from './from-run.ts';
import { importSession } from './from-session.ts';
import type { Imported } from './replies.ts';

export interface ImportedSource {
  /** At least one. A name is whatever the source calls the conversation, and may be unfit for a file. */
  cases: { name: string; fields: Imported['fields'] }[];
  warnings: string[];
}

const KINDS =
  'Give a saved session, a list of its events, or an ADK eval file: one with "eval_cases", or a list of turns with "query".';

/** Imports a run's folder, an eval file or a session. A file's content says which it is. */
export function importSource(path: string): ImportedSource {
  if (isFolder(path)) return single(path, importRun(resolve(path)));

  const file: EvalFile = { path, text: readText(path, LIMITS.sessionBytes), dropped: [] };
  const value = tryParseJson(file.text);
  if (nestsTooDeep(value))
    throw new InputError(`${shownPath(path)}:1: values nest more than ${LIMITS.nesting} deep.\nFlatten them.`);
  const conversations = value === undefined ? undefined : readConversations(file, value);
  if (conversations) return fromEvalFile(file, conversations);
  const isMalformed = value === undefined && /^\s*[[{]/.test(file.text);
  const fix = isMalformed ? 'Correct the JSON, or save the file again.' : KINDS;
  return single(path, importSession(parseSession(path, file.text, fix)));
}

function single(path: string, { fields, warnings }: Imported): ImportedSource {
  if ([fields.queries].flat().length === 0)
    throw new InputError(
      `${path}: the session holds no message from the user.\nImport one that has at least one turn.`,
    );
  // Every run has the same file and folder names below its case's.
  const run = /([^/]+)\/repeat-\d+(?:\/reference|\/(candidate))?(?:\/session\.json)?$/.exec(resolve(path));
  return {
    cases: [{ name: run ? run.slice(1).filter(Boolean).join('-') : basename(resolve(path)), fields }],
    warnings,
  };
}

function fromEvalFile({ path, dropped }: EvalFile, conversations: Conversation[]): ImportedSource {
  const { cases, warnings }: ImportedSource = { cases: [], warnings: [] };
  for (const [index, conversation] of conversations.entries()) {
    const { id, invocations, simulated } = conversation;
    const title = `Conversation ${index + 1}${id ? `, "${id}"` : ''}`;
    if (invocations.length === 0) {
      warnings.push(`${title}: Skipped, because ${simulated ? SIMULATED : 'it has no turns'}.`);
      continue;
    }
    const imported = importConversation(conversation);
    cases.push({ name: id || basename(path), fields: imported.fields });
    warnings.push(...imported.warnings.map((warning) => (conversations.length > 1 ? `${title}: ${warning}` : warning)));
  }
  if (cases.length === 0) {
    const cause = conversations.some(({ simulated }) => simulated)
      ? `no conversation can be imported, because ${SIMULATED}`
      : 'there is no conversation with a turn in it';
    throw new InputError(
      `${shownPath(path)}: ${cause}.\nAdd a conversation with the user's messages, or import a saved session.`,
    );
  }
  return { cases, warnings: [...warnings, ...droppedWarning(dropped)] };
}

const SIMULATED = 'a conversation_scenario has a model play the user, which cannot be replayed';
