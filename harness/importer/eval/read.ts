import { asList, isObject, type Json } from '../../core/json.ts';
import { camelCase } from '../../trace/spelling.ts';
import type { Conversation } from './conversation.ts';
import { readEvalCase } from './current-form.ts';
import type { FieldName } from './examples.ts';
import { readOldCase, readOldTurn } from './old-form.ts';
import { type EvalFile, Section } from './section.ts';

/** Tells the form by the keys, since ADK takes any of them under either ending. Gives nothing for other JSON. */
export function readConversations(file: EvalFile, value: Json): Conversation[] | undefined {
  const items = (field: FieldName) => asList(value).map((item, index) => new Section(file, [index], item, field));
  const listsItemWith = (...names: string[]) => asList(value).some((item) => hasKey(item, names));

  if (hasKey(value, ['events', 'author', 'content']) && !hasKey(value, ['evalCases'])) return undefined;
  if (hasKey(value, ['evalCases', 'evalSetId'])) {
    const set = new Section(file, [], value, 'evalCases').require('evalCases').keepOnly('evalCases', 'name');
    return set.sections('evalCases').map(readEvalCase);
  }
  if (hasKey(value, CASE_KEYS)) return [readEvalCase(new Section(file, [], value, 'evalCases'))];
  if (listsItemWith(...CASE_KEYS)) return items('evalCases').map(readEvalCase);
  if (listsItemWith('query', 'expectedToolUse', 'reference')) return [{ invocations: items('query').map(readOldTurn) }];
  if (listsItemWith('data', 'initialSession')) return items('data').map(readOldCase);
  return undefined;
}

const CASE_KEYS = ['evalId', 'conversation', 'conversationScenario'];

const hasKey = (value: Json, names: string[]): boolean =>
  isObject(value) && Object.keys(value).some((key) => names.includes(camelCase(key)));
