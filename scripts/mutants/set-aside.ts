import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { PACKAGE_ROOT } from '../../harness/files/package-root.ts';

/** By id, the single mutants that change nothing that a user could observe, and why. */
export const SET_ASIDE = new Map(
  Object.entries(
    z
      .record(z.string(), z.string().min(1))
      .parse(parse(readFileSync(join(PACKAGE_ROOT, 'scripts', 'mutants', 'set-aside.yaml'), 'utf8')) ?? {}),
  ),
);
