import { isObject, type Json } from '../core/json.ts';
import type { RuleName } from '../core/rules.ts';
import { suggestion } from '../core/suggestion.ts';
import type { KeyPath } from './yaml-file.ts';

/** The keys that the items of each list have. Texts have none. A list whose items vary in form is not named. */
const ITEM_KEYS: Partial<Record<RuleName, string[]>> = {
  authors: [],
  texts: [],
  transfers: [],
  taskStates: [],
  calls: ['name', 'args', 'longRunning'],
  results: ['name', 'response'],
  confirmations: ['tool', 'args', 'hint', 'payload', 'confirmed'],
  widgets: ['id', 'provider', 'payload'],
  artifacts: ['name', 'version'],
  errors: ['code', 'message', 'tool'],
  serviceRequests: ['service', 'method', 'path', 'query', 'headers', 'body', 'form'],
  responses: ['request', 'status', 'body'],
  tasks: ['state', 'earlier', 'final', 'message', 'content'],
  requests: ['model', 'agent', 'instruction', 'tools', 'config', 'history'],
};

/** The places that only ever hold text, as a rule's name and the keys below it, without positions and operators. */
const TEXT_PLACE =
  /^(finalText|wire|authors|texts|transfers|partials|(calls|results|artifacts)(\.name)?|confirmations(\.(tool|hint))?|widgets(\.(id|provider))?|errors\.(message|tool)|requests\.(model|agent|instruction|tools(\.name)?|history\.(name|text))|(partials|uiEvents|tasks\.(message|content))\.(name|text))$/;

/** Whether `42` or `true` at this place of a case is meant as the text that was typed. */
export function isTextInExpect(keys: KeyPath): boolean {
  if (keys[0] !== 'expect' || keys.at(-1) === '$count' || keys.at(-1) === '$absent') return false;
  const names = keys.slice(keys[1] === 'turns' ? 3 : 1).filter((key) => typeof key === 'string' && key[0] !== '$');
  return TEXT_PLACE.test(names.join('.'));
}

/** A key that no item has makes a rule always fail or, under `$lacks` or `$absent`, always hold. */
export function itemKeyProblem(rule: RuleName, value: Json): string | undefined {
  const known = ITEM_KEYS[rule];
  if (!known) return undefined;
  const key = itemsIn(value)
    .flatMap(keysOf)
    .find((each) => !known.includes(each));
  if (key === undefined) return undefined;
  if (known.length === 0) return `has a map with the key "${key}" where text belongs. Put text with a colon in quotes`;
  return `has the unknown key "${key}". ${suggestion(key, known) ?? ''} The keys of an item are ${known.join(', ')}`;
}

function itemsIn(list: Json | undefined): (Json | undefined)[] {
  if (Array.isArray(list)) return list;
  if (!isObject(list)) return [];
  const { $contains, $lacks, $anyOrder, $exactly, $all } = list;
  return [$contains, $lacks, ...[$anyOrder, $exactly, ...(Array.isArray($all) ? $all : [])].flatMap(itemsIn)];
}

function keysOf(item: Json | undefined): string[] {
  if (!isObject(item)) return [];
  const nested = [item.$exactly, ...(Array.isArray(item.$all) ? item.$all : [])];
  return [...Object.keys(item).filter((key) => !key.startsWith('$')), ...nested.flatMap(keysOf)];
}
