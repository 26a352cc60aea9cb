import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import type { Case } from '../../harness/core/case.ts';
import { PACKAGE_ROOT } from '../../harness/files/package-root.ts';

/** A temporary suite that runs some bundled cases several times over, one round after the other. */
export function suiteOfRounds(cases: Case[], rounds: number): string {
  const suite = mkdtempSync(join(tmpdir(), 'adk-parity-bench-'));
  symlinkSync(join(PACKAGE_ROOT, 'agents'), join(suite, 'agents'));
  for (let round = 1; round <= rounds; round++) {
    const folder = join(suite, 'cases', `round-${round}`);
    mkdirSync(folder, { recursive: true });
    for (const [index, { file = '', via }] of cases.entries())
      writeFileSync(join(folder, `${index}.yaml`), stringify({ ...parse(readFileSync(file, 'utf8')), via }));
  }
  return suite;
}
