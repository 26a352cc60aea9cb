import { existsSync } from 'node:fs';
import { basename, extname, join, relative, resolve, sep } from 'node:path';
import type { Case } from '../core/case.ts';
import { plural } from '../core/lists.ts';
import { CASE_EXAMPLES, caseSchema, isTextInCase } from './case-schema.ts';
import { validate } from './validate.ts';
import { YamlFile } from './yaml-file.ts';

export function caseIdOf(suiteFolder: string, file: string): string {
  const path = relative(join(suiteFolder, 'cases'), file);
  // macOS stores accented file names decomposed, while people type and pin them composed.
  return path.slice(0, -extname(path).length).split(sep).join('/').normalize();
}

export function readCase(suiteFolder: string, file: string): Case {
  const source = new YamlFile(file);
  const {
    $schema: _,
    agent,
    model,
    ...fields
  } = validate(source, source.read(isTextInCase), caseSchema, CASE_EXAMPLES);
  const testCase: Case = {
    ...fields,
    id: caseIdOf(suiteFolder, file),
    file,
    agent: locateAgent(suiteFolder, agent),
    model: model.map((reply) => (typeof reply === 'string' ? { text: reply } : reply)),
  };
  checkTurnNumbers(source, testCase, Object.keys(fields.expect.turns ?? {}));
  return testCase;
}

function locateAgent(suiteFolder: string, agent: string | { py?: string; ts?: string }): Case['agent'] {
  if (typeof agent !== 'string') {
    const [py, js] = [agent.py, agent.ts].map((path) => path && resolve(suiteFolder, path.replaceAll('\\', '/')));
    return { name: basename(py ?? js ?? 'agent'), paths: { py, js } };
  }
  const base = join(suiteFolder, 'agents', 'ts', agent);
  const js = [`${base}.ts`, base].find((path) => existsSync(path)) ?? `${base}.ts`;
  return { name: agent, paths: { py: join(suiteFolder, 'agents', 'py', agent), js } };
}

function checkTurnNumbers(source: YamlFile, { queries, model }: Case, expectedTurns: string[]): void {
  const mentions = [
    ...model.map(({ turn = 1 }, index) => ({ turn: String(turn), keys: ['model', index, 'turn'] })),
    ...expectedTurns.map((turn) => ({ turn, keys: ['expect', 'turns', turn] })),
  ];
  const wrong = mentions.find(({ turn }) => !/^[1-9]\d*$/.test(turn) || Number(turn) > queries.length);
  if (wrong) {
    throw source.error(
      wrong.keys,
      `there is no turn ${wrong.turn}: the case has ${plural(queries.length, 'turn')}.\nCount turns from 1.`,
    );
  }
}
