// A PostgreSQL that needs no installation: PGlite, behind a loopback port. It has one database, and serves one run at a time.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';

const [template = ''] = process.argv.slice(2);

// Creating a data directory takes several times as long as loading one.
const db = await PGlite.create({
  startParams: [...PGlite.defaultStartParams, '-c', 'shared_buffers=4MB'],
  ...(existsSync(template) && { loadDataDir: new Blob([readFileSync(template)]) }),
});
if (!existsSync(template)) {
  writeFileSync(`${template}.${process.pid}`, Buffer.from(await (await db.dumpDataDir('none')).arrayBuffer()));
  renameSync(`${template}.${process.pid}`, template);
}

const server = new PGLiteSocketServer({ db, host: '127.0.0.1', port: 0, maxConnections: 100 });
await server.start();

const channel = new Socket({ fd: 3 }).on('close', () => process.exit()).resume();
for (const message of [{ port: Number(server.getServerConn().split(':').at(-1)) }, { ready: true }])
  channel.write(`${JSON.stringify(message)}\n`);
