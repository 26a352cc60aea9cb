import type { JsonObject } from '../../core/json.ts';
import { asText, canonical } from '../../core/json.ts';
import { byText, unique } from '../../core/lists.ts';
import { query } from './database.ts';

const COLUMNS = `
  SELECT c.relname AS "table", a.attname AS name,
    format_type(a.atttypid, a.atttypmod) || CASE WHEN a.attnotnull THEN ' NOT NULL' ELSE '' END AS definition
  FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid
  WHERE c.relnamespace = 'public'::regnamespace AND c.relkind = 'r' AND a.attnum > 0 AND NOT a.attisdropped`;
const KEYS = `
  SELECT conrelid::regclass::text AS "table", contype::text AS name, pg_get_constraintdef(oid) AS definition
  FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype IN ('p', 'f', 'u', 'c')`;
const INDEXES = `
  SELECT indrelid::regclass::text AS "table", substring(pg_get_indexdef(indexrelid) from 'USING (.*)') AS definition
  FROM pg_index JOIN pg_class c ON c.oid = indrelid WHERE c.relnamespace = 'public'::regnamespace AND NOT indisprimary`;

/** Each table's columns, constraints and indexes, in terms that do not depend on the server's version. */
export async function readTables(url: string): Promise<JsonObject> {
  const [columns = [], keys = [], indexes = []] = await query(url, COLUMNS, KEYS, INDEXES);
  const tables = unique(columns.map(({ table }) => asText(table))).sort();
  return Object.fromEntries(
    tables.map((name) => {
      const own = (rows: JsonObject[]) =>
        rows.filter(({ table }) => table === name).sort((a, b) => byText(canonical(a), canonical(b)));
      const listed = (rows: JsonObject[]) => own(rows).map(({ definition = null }) => definition);
      return [
        name,
        {
          columns: Object.fromEntries(own(columns).map((column) => [column.name, column.definition])),
          primaryKey: listed(keys.filter((key) => key.name === 'p'))[0],
          constraints: listed(keys.filter((key) => key.name !== 'p')),
          indexes: listed(indexes),
        },
      ];
    }),
  );
}
