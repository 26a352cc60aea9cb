import type { z } from 'zod';
import type { Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { caseLabel } from '../runner/case-label.ts';
import { type caseSchema, isTextInCase } from '../suite/case-schema.ts';
import { GivenData, isPlainObject, kindOf } from '../suite/given-data.ts';
import { casesFrom } from '../suite/read-case.ts';
import type { Settings } from '../suite/settings.ts';
import type { CaseInput } from './case-input.ts';

const UNNAMED = '(unnamed)';

/** Does not compile while the schema has a key that `CaseInput` lacks. */
export type EveryKeyIsTyped = Pick<CaseInput, Exclude<keyof z.output<typeof caseSchema>, '$schema'>>;

/** The folders from which an agent's name and an agent's paths are looked up. */
export interface AgentFolders {
  names: string;
  paths: string;
}

/** Validates a case that has no file. The result shares nothing with what was given. */
export function givenCase(given: unknown, folders: AgentFolders, settings: Settings): Case {
  if (!isPlainObject(given))
    throw new InputError(
      `A case must be an object, or the id of one in the suite, but is ${kindOf(given)}.\nWrite it as:  {agent: 'my_agent', queries: ['Hello']}`,
    );
  const { id = UNNAMED, ...fields } = given;
  if (typeof id !== 'string' || id === '')
    throw new InputError(
      `The "id" of a case must be text that is not empty, but is ${kindOf(id)}.\nWrite it as:  id: 'tools/sum'`,
    );
  const source = new GivenData(caseLabel({ id }));
  const folder = typeof fields.agent === 'string' ? folders.names : folders.paths;
  const cases = casesFrom(source, source.read(fields, isTextInCase), folder, { id: id.normalize() }, settings);
  const [only] = cases;
  if (only && cases.length === 1) return only;
  throw source.error(
    ['via'],
    `"via" lists ${cases.length} surfaces, but one call gives one result.\nCall once for each, as in:  via: '${only?.via}'`,
  );
}
