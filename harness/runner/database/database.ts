import type { JsonObject } from '../../core/json.ts';

/** An empty database that one run has to itself. */
export interface Database {
  url: string;
  /** Undoes what a server that has ended left on its connections. */
  forgetConnections(): Promise<void>;
  release(): Promise<void>;
}

export interface Databases {
  /** Throws an InputError that says what to do. */
  lease(): Promise<Database>;
  close(): Promise<void>;
}

const CONNECT_LIMIT_MS = 20_000;

/** Runs statements on a connection of their own, and gives the rows of each. */
export async function query(url: string, ...statements: string[]): Promise<JsonObject[][]> {
  const { Client } = await import('pg');
  const client = new Client({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_LIMIT_MS,
    query_timeout: CONNECT_LIMIT_MS,
  });
  // A lost connection also rejects the statement that is under way.
  client.on('error', () => {});
  await client.connect();
  try {
    const rows: JsonObject[][] = [];
    for (const statement of statements) rows.push((await client.query(statement)).rows);
    return rows;
  } finally {
    await client.end();
  }
}
