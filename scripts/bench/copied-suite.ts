import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import type { Case } from '../../harness/core/case.ts';
import { PACKAGE_ROOT } from '../../harness/files/package-root.ts';

/** A temporary suite outside the package, with copies of the bundled agents and without pins, as a user has one. */
export function copiedSuite(cases: Case[], rounds = 1): string {
  const suite = mkdtempSync(join(tmpdir(), 'adk-parity-bench-'));
  const filter = (path: string) => !path.endsWith('node_modules');
  cpSync(join(PACKAGE_ROOT, 'agents'), join(suite, 'agents'), { recursive: true, filter });
  for (let round = 1; round <= rounds; round++) {
    const folder = join(suite, 'cases', `round-${round}`);
    mkdirSync(folder, { recursive: true });
    for (const [index, { file = '', via, streaming, metadata, a2aExecutor }] of cases.entries())
      writeFileSync(
        join(folder, `${index}.yaml`),
        stringify({
          ...parse(readFileSync(file, 'utf8')),
          via,
          streaming: via === 'server' && streaming,
          metadata: via === 'a2a' ? metadata : undefined,
          a2aExecutor,
        }),
      );
  }
  return suite;
}
