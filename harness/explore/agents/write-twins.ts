import { join } from 'node:path';
import type { Case } from '../../core/case.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { locateAgent } from '../../suite/settings.ts';
import type { Plan } from './plan.ts';
import { pythonTwin } from './python-twin.ts';
import { typescriptTwin } from './typescript-twin.ts';

/** Writes a plan into a suite's agents/, as the pair of this name. */
export function writeTwins(plan: Plan, suite: string, name: string): Case['agent'] {
  writeAtomically(join(suite, 'agents', 'py', name, 'agent.py'), pythonTwin(plan, name));
  writeAtomically(join(suite, 'agents', 'ts', `${name}.ts`), typescriptTwin(plan, name));
  return locateAgent(suite, name);
}
