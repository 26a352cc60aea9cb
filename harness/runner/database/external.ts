import { randomUUID } from 'node:crypto';
import { codeOf, InputError, messageOf } from '../../core/errors.ts';
import type { Database, Databases } from './database.ts';
import { query } from './database.ts';

/** A user's own server. It gets a new database for each run, and nothing else there is touched. */
export class ExternalDatabases implements Databases {
  private readonly created = new Set<string>();

  constructor(private readonly url: string) {}

  async lease(): Promise<Database> {
    const name = `adk_parity_${randomUUID().replaceAll('-', '')}`;
    try {
      await query(this.url, `CREATE DATABASE ${name} TEMPLATE template0`);
    } catch (error) {
      throw new InputError(
        `${withoutPassword(this.url)}: no database can be created here: ${messageOf(error) || codeOf(error)}\nStart the server, and give --postgres a user that may create databases.`,
      );
    }
    this.created.add(name);
    const url = Object.assign(new URL(this.url), { pathname: `/${name}`, protocol: 'postgresql:' }).href;
    return { url, forgetConnections: async () => {}, release: () => this.drop(name) };
  }

  async close(): Promise<void> {
    await Promise.all([...this.created].map((name) => this.drop(name)));
  }

  /** A server that is gone has been reported by the run. Closing tries once more. */
  private async drop(name: string): Promise<void> {
    await query(this.url, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`).then(
      () => this.created.delete(name),
      () => {},
    );
  }
}

export function checkedPostgresUrl(url: string): string {
  if (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url)) return url;
  throw new InputError(
    'The value of --postgres is not the address of a PostgreSQL server.\nWrite it as:  postgresql://USER:PASSWORD@HOST:PORT/DATABASE',
  );
}

export function withoutPassword(url: string): string {
  const shown = Object.assign(new URL(url), { password: '' });
  shown.searchParams.delete('password');
  return shown.href;
}
