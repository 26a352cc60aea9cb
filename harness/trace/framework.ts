import { INPUT_CALL, TRANSFER_TOOL } from '../core/framework-calls.ts';
import { asObject, asText, isObject, type Json, type JsonObject } from '../core/json.ts';
import { type Outline, toolOf } from '../core/outline.ts';
import type { Fact } from './trace.ts';

/** Tools that ship with the frameworks, whose descriptions are therefore the frameworks' wording. */
export const BUILT_IN_TOOLS = new Set([
  TRANSFER_TOOL,
  INPUT_CALL,
  'exit_loop',
  'finish_task',
  'get_user_choice',
  'load_artifacts',
  'load_mcp_resource',
  'load_memory',
  'preload_memory',
  'example_tool',
  'google_search',
  'google_maps',
  'url_context',
  'enterprise_web_search',
  'set_model_response',
]);

/** Where ADK's web UI keeps a session's title. */
export const SESSION_NOTES = '__session_metadata__';

/** Metadata without what the frameworks keep there for themselves. */
export const withoutAdkKeys = (metadata: Json | undefined): JsonObject =>
  Object.fromEntries(Object.entries(asObject(metadata)).filter(([key]) => !/^(adk_|a2a[:_]|is_user_input$)/.test(key)));

/** The `error` of a tool result, which is where the frameworks put a failure that the model should see. */
export function errorInResult({ kind, value }: Fact): string {
  return kind === 'result' && isObject(value) ? asText(value.error) : '';
}

export const isPauseResponse = (fact: Fact): boolean =>
  errorInResult(fact).startsWith('This tool call requires confirmation');

/**
 * Whether two errors in results differ only in the frameworks' wording. After adk-js's own prefix must come zod's
 * complaints, since anything else there is the tool's own exception. A pause and a rejection are never wording either:
 * their texts are all that tells the decisions apart.
 */
export function areFrameworkErrors(texts: (Json | undefined)[]): boolean {
  const byPython = texts.filter((text) => /^Invoking `[^`]+\(\)` failed/.test(asText(text)));
  const byJs = texts.filter((text) => /^Error in tool '[^']*': \[\s*\{.*"code":/s.test(asText(text)));
  return byPython.length > 0 && byPython.length + byJs.length === texts.length;
}

export const missingFeatureIn = (text: string): string | undefined => /missing feature: ([\w.]*\w)/.exec(text)?.[1];

/** What the frameworks add to a history that is empty, or that would end with the model's own words. */
export const isFiller = ({ kind, value }: Fact): boolean =>
  kind === 'text' &&
  /^(Continue processing previous requests as instructed\.|Handle the requests as specified in the System Instruction\.$)/.test(
    asText(value),
  );

/** Whether a tool is the frameworks' own. Users name theirs `exit_loop` or `load_memory` too. */
export const isBuiltIn = (name: string, ...outlines: (Outline | undefined)[]): boolean =>
  BUILT_IN_TOOLS.has(name) && !outlines.some((outline) => toolOf(outline, name)?.usersOwn);

/** With the limit, which only adk-python puts in backticks. */
export const CALL_LIMIT = /Max number of llm calls limit of `?(\d+)/;

const FRAMEWORKS_ERRORS = [
  /^\d{3} [A-Z_]+\. \{/,
  /^\d+ validation errors? for /,
  /^\[\s*\{.*"code":/s,
  CALL_LIMIT,
  /^Node '?[\w./@]+'? timed out/,
];

/** Whether two error messages are each framework's wording of one thing, such as of the model's own error. */
export function areFrameworkMessages(a: string, b: string): boolean {
  const [ours, theirs] = [a, b].map((text) => FRAMEWORKS_ERRORS.some((pattern) => pattern.test(text)));
  return Boolean((ours && (theirs || a.includes(b))) || (theirs && b.includes(a)));
}

/** What adk-python sends an A2A client for an error that has only a code. */
export const ERROR_WITHOUT_MESSAGE = 'An error occurred during processing';
