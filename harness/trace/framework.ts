import { INPUT_CALL, TRANSFER_TOOL } from '../core/framework-calls.ts';
import { asText, isObject, type Json } from '../core/json.ts';
import type { Fact } from './trace.ts';

/** Tools that ship with the frameworks, whose descriptions are therefore the frameworks' wording. */
export const BUILT_IN_TOOLS = new Set([
  TRANSFER_TOOL,
  INPUT_CALL,
  'exit_loop',
  'finish_task',
  'get_user_choice',
  'load_artifacts',
  'load_memory',
  'preload_memory',
  'example_tool',
  'google_search',
  'set_model_response',
]);

/** The `error` of a tool result, which is where the frameworks put a failure that the model should see. */
export function errorInResult({ kind, value }: Fact): string {
  return kind === 'result' && isObject(value) ? asText(value.error) : '';
}

export const isPauseResponse = (fact: Fact): boolean =>
  errorInResult(fact).startsWith('This tool call requires confirmation');

/**
 * Whether two errors in results differ only in the frameworks' wording. After adk-js's own prefix comes the message of
 * the tool's exception, so two such texts differ in the user's words. A pause and a rejection are never wording either:
 * their texts are all that tells the decisions apart.
 */
export function areFrameworkErrors(texts: (Json | undefined)[]): boolean {
  const byPython = texts.filter((text) => /^Invoking `[^`]+\(\)` failed/.test(asText(text)));
  const byJs = texts.filter((text) => asText(text).startsWith("Error in tool '"));
  return byPython.length > 0 && byPython.length + byJs.length === texts.length;
}

export const missingFeatureIn = (text: string): string | undefined => /missing feature: ([\w.]*\w)/.exec(text)?.[1];

/** What the frameworks add to a history that is empty, or that would end with the model's own words. */
export const isFiller = ({ kind, value }: Fact): boolean =>
  kind === 'text' &&
  /^(Continue processing previous requests as instructed\.|Handle the requests as specified in the System Instruction\.$)/.test(
    asText(value),
  );
