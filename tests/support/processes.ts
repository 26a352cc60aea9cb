import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

/** The processes that a run started, found by its temporary folder in their environment or arguments. */
export function processesUsing(folder) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return (
        /^\d+$/.test(pid) &&
        ['environ', 'cmdline'].some((file) => readFileSync(`/proc/${pid}/${file}`, 'utf8').includes(folder))
      );
    } catch {
      return false;
    }
  });
}

export const PATIENTLY = { timeout: 120_000, interval: 100 };

/** The addresses on which these processes listen for TCP connections. */
export function listeningAddresses(pids) {
  const targetOf = (path) => {
    try {
      return readlinkSync(path);
    } catch {
      return '';
    }
  };
  const sockets = new Set(
    pids.flatMap((pid) =>
      readdirSync(`/proc/${pid}/fd`).map((descriptor) => targetOf(`/proc/${pid}/fd/${descriptor}`)),
    ),
  );
  const tables = readdirSync('/proc/net').filter((name) => /^tcp6?$/.test(name));
  const rows = tables
    .flatMap((name) => readFileSync(`/proc/net/${name}`, 'utf8').split('\n'))
    .map((row) => row.trim().split(/\s+/));
  const listening = rows.filter((row) => row[3] === '0A' && sockets.has(`socket:[${row[9]}]`));
  return listening.map((row) => Buffer.from(row[1].split(':')[0], 'hex').reverse().join('.'));
}
