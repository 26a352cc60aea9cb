import { exclusionOf } from '../measure/exclusions.ts';
import { NOT_OFFLINE } from '../measure/not-offline.ts';
import type { Mutant } from './operators.ts';
import { UNOBSERVABLE } from './unobservable.ts';

/** Why a mutant is never drawn. Nothing here knows of the cases or of a result. */
export function whyExcluded({ file, names, diagnostic }: Mutant): string | undefined {
  const listed = exclusionOf([...NOT_OFFLINE, ...UNOBSERVABLE], file, names);
  return listed?.reason ?? (diagnostic ? 'A call that logs or traces, or an `if` around nothing else' : undefined);
}
