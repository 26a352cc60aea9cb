import type { Json } from '../core/json.ts';
import { isObject, mapValues } from '../core/json.ts';

/** Where in the tables it is, how adk-python defines that part, and how adk-js does. */
const DEFINITIONS: [place: RegExp, py: string, js?: string][] = [
  [/\/(app_name|user_id|session_id|id)$/, 'character varying(128) NOT NULL', 'character varying(191) NOT NULL'],
  [/\/key$/, 'character varying(128) NOT NULL', 'character varying(255) NOT NULL'],
  [/\/(value|invocation_id)$/, 'character varying(256) NOT NULL', 'character varying(255) NOT NULL'],
  [/\/state$/, 'json NOT NULL', 'jsonb NOT NULL'],
  [/\/event_data$/, 'json', 'jsonb NOT NULL'],
  [/(_time|\/timestamp)$/, 'timestamp without time zone NOT NULL', 'timestamp with time zone NOT NULL'],
  [/\/sessions\/primaryKey$/, 'PRIMARY KEY (app_name, user_id, id)', 'PRIMARY KEY (id, app_name, user_id)'],
  [
    /\/events\/constraints/,
    'FOREIGN KEY (app_name, user_id, session_id) REFERENCES sessions(app_name, user_id, id) ON DELETE CASCADE',
  ],
  [/\/events\/indexes/, 'btree (app_name, user_id, session_id, "timestamp" DESC, id DESC)'],
];

export const isKnownLayout = (path: string, py: Json | undefined, js: Json | undefined): boolean =>
  DEFINITIONS.some(([place, ours, theirs]) => place.test(path) && ours === py && theirs === js);

/** adk-js's tables, with adk-python's definition wherever the two differ in the known way. */
export function inPythonsLayout(py: Json | undefined, js: Json | undefined, path = ''): Json | undefined {
  if (Array.isArray(py) && Array.isArray(js))
    return [...py.filter((each) => isKnownLayout(path, each, undefined) && !js.includes(each)), ...js];
  if (isObject(py) && isObject(js))
    return mapValues(js, (value, key) => inPythonsLayout(py[key], value, `${path}/${key}`) ?? value);
  return isKnownLayout(path, py, js) ? py : js;
}
