import { lstatSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { stringify } from 'yaml';
import { InputError } from '../core/errors.ts';
import { PACKAGE_ROOT } from '../files/package-root.ts';
import { SETTINGS_FILES } from '../suite/settings.ts';
import { caseToYaml } from '../suite/write-case.ts';
import { type FirstCase, PLAIN_CASE } from './first-case.ts';
import type { GivenAgents } from './given-agents.ts';

/** Texts by their paths from the suite's folder. */
export type Files = Map<string, string>;

export const FIRST_CASE_FILE = 'cases/hello.yaml';

const schemaHint = (path: string): string => `# yaml-language-server: $schema=${path}\n`;
const CASE_HINT = schemaHint('../case.schema.json');
const IGNORED = ['.gitignore', '/runs/\n/PARITY_REPORT.*\n'] as const;

const SAMPLE_CASE = `${CASE_HINT}about: The agent calls a tool, and answers with its result.
agent: cafe
queries: [A tea please]
model:
  - {call: brew, args: {drink: tea}}
  - One tea.
expect:
  calls: [brew]
  finalText: One tea.
`;

const copied = (name: string) => [name, readFileSync(join(PACKAGE_ROOT, name), 'utf8')] as const;

export function sampleSuite(folder: string): Files {
  const files = new Map([
    ['cases/order-tea.yaml', SAMPLE_CASE],
    ...['agents/py/cafe/agent.py', 'agents/ts/cafe.ts', 'case.schema.json'].map(copied),
  ]);
  refuseTaken(folder, [...files.keys()], 'Choose another folder.');
  return new Map([...files, ...unlessTaken(folder, [IGNORED])]);
}

export function suiteFor({ py, ts, envFiles: [envFile] }: GivenAgents, folder: string): Files {
  refuseTaken(
    folder,
    SETTINGS_FILES,
    'Name the agents in it, as  agent: {py: PATH, ts: PATH}  or choose another folder.',
  );
  const twins = ['yaml', 'yml', 'json'].map((ending) => FIRST_CASE_FILE.replace(/yaml$/, ending));
  refuseTaken(folder, twins, 'Rename it, or choose another folder.');
  const from = (path: string) => relative(folder, path) || '.';
  const settings = { agent: { py: from(py), ts: from(ts) }, envFile: envFile && from(envFile) };
  return new Map([
    ['parity.yaml', schemaHint('parity.schema.json') + stringify(settings, { lineWidth: 0 })],
    [FIRST_CASE_FILE, firstCaseText(PLAIN_CASE)],
    ...unlessTaken(folder, [copied('case.schema.json'), copied('parity.schema.json'), IGNORED]),
  ]);
}

export const firstCaseText = (testCase: FirstCase): string =>
  CASE_HINT + caseToYaml({ about: 'Both agents are greeted, and ask the model the same.', ...testCase });

// A link that leads nowhere is the user's file too.
function isTaken(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

const unlessTaken = (folder: string, files: (readonly [string, string])[]) =>
  files.filter(([name]) => !isTaken(join(folder, name)));

function refuseTaken(folder: string, names: string[], fix: string): void {
  const taken = names.map((name) => join(folder, name)).find(isTaken);
  if (taken) throw new InputError(`${taken}: this file already exists, so nothing was written.\n${fix}`);
}
