import type { Json } from '../core/json.ts';
import { isObject, mapValues } from '../core/json.ts';

/** How adk-python defines a part of its tables, and how adk-js defines the same. */
const DEFINITIONS: [py: string, js?: string][] = [
  ['character varying(128) NOT NULL', 'character varying(191) NOT NULL'],
  ['character varying(128) NOT NULL', 'character varying(255) NOT NULL'],
  ['character varying(256) NOT NULL', 'character varying(255) NOT NULL'],
  ['json NOT NULL', 'jsonb NOT NULL'],
  ['json', 'jsonb NOT NULL'],
  ['timestamp without time zone NOT NULL', 'timestamp with time zone NOT NULL'],
  ['PRIMARY KEY (app_name, user_id, id)', 'PRIMARY KEY (id, app_name, user_id)'],
  ['FOREIGN KEY (app_name, user_id, session_id) REFERENCES sessions(app_name, user_id, id) ON DELETE CASCADE'],
  ['btree (app_name, user_id, session_id, "timestamp" DESC, id DESC)'],
];

export const isKnownLayout = (py: Json | undefined, js: Json | undefined): boolean =>
  DEFINITIONS.some(([ours, theirs]) => ours === py && theirs === js);

/** adk-js's tables, with adk-python's definition wherever the two differ in the known way. */
export function inPythonsLayout(py: Json | undefined, js: Json | undefined): Json | undefined {
  if (Array.isArray(py) && Array.isArray(js))
    return [...py.filter((each) => isKnownLayout(each, undefined) && !js.includes(each)), ...js];
  if (isObject(py) && isObject(js)) return mapValues(js, (value, key) => inPythonsLayout(py[key], value) ?? value);
  return isKnownLayout(py, js) ? py : js;
}
