import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../core/case.ts';
import { agentPathOf, hasTwoAgents } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import type { Language } from '../core/sides.ts';
import { PRODUCT_NAMES, SIDES } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { Baseline } from './baseline/baseline.ts';
import { caseLabel } from './case-label.ts';
import type { Runtimes } from './execution.ts';

const languageOf = (path: string): Language =>
  /\.(py|ya?ml)$/.test(path) ||
  ['agent.py', '__init__.py', 'root_agent.yaml'].some((name) => existsSync(join(path, name)))
    ? 'py'
    : 'js';

/** The language of agents that are all written in one: pairs of an old and a new one, or with `alsoSingle` lone ones. */
export function soleLanguageOf(agents: Case['agent'][], alsoSingle: boolean): Language | undefined {
  const languages = agents.map(({ paths: { py, js, candidate } }) => {
    if (candidate) return existsSync(candidate) ? languageOf(candidate) : undefined;
    return alsoSingle && !(py && js) ? (py ? 'py' : 'js') : undefined;
  });
  return unique(languages).length === 1 ? languages[0] : undefined;
}

export function refuseOtherLanguage(testCase: Case, runtimes: Runtimes): void {
  for (const side of hasTwoAgents(testCase) ? SIDES : []) {
    const [path, runtime] = [testCase.agent.paths[side], runtimes[side]];
    if (runtime instanceof Baseline) continue;
    if (path === undefined || !existsSync(path))
      throw new InputError(
        `${caseLabel(testCase)}: the ${side} agent ${path ? `${shownPath(path)} does not exist` : 'is not named'}.\nCorrect "agent".`,
      );
    const language = languageOf(path);
    if (language !== runtime.runtime)
      throw new InputError(
        `${caseLabel(testCase)}: ${shownPath(path)} is an agent for ${PRODUCT_NAMES[language]}, but the ${side} runs on ${PRODUCT_NAMES[runtime.runtime]}.\nRun such cases by themselves, or with --reference ${language} --candidate ${language}.`,
      );
  }
}

/** A baseline cannot stand in for the agent from which a session is handed over. */
export function lacksOrigin(testCase: Case, { reference }: Runtimes): boolean {
  if (!(reference instanceof Baseline) || testCase.handover?.from !== 'reference') return false;
  const path = agentPathOf(testCase, 'reference', reference.runtime);
  return path === undefined || !existsSync(path);
}
