import { capitalised } from '../core/lists.ts';
import type { Both, RuntimeVersion } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { KnownEntries } from '../known/entries.ts';
import type { HarnessOptions, RunResult } from '../library/api.ts';
import { divergenceOf } from '../report/divergence.ts';
import { absenceOf } from '../report/explanation.ts';
import { printableLines, shellFlag, shellWord, shorten } from '../report/text.ts';
import type { Suite } from '../suite/suite.ts';
import { findAbsentEntries } from '../verdict/absent-entries.ts';

const MAX_TEXT = 10_000;

interface Circumstances {
  suite: Suite;
  options: HarnessOptions;
  specs: Both<string>;
  runtimes: Both<RuntimeVersion>;
}

/** The error of a case that would fail `adk-parity run`. */
export function failureOf(result: RunResult, circumstances: Circumstances): Error | undefined {
  const { id, verdict, problem, findings, warnings } = result;
  if (verdict === 'match' || verdict === 'known') return undefined;
  const { suite, options, specs, runtimes } = circumstances;
  const text = problem
    ? `The case is ${verdict}. ${problem.cause}`
    : divergenceOf(result, findings, { ...runtimes, specs, strict: options.strict ?? false }).text;
  return errorOf([
    shorten(text, MAX_TEXT),
    ...warnings.map((warning) => `Warning: ${warning}`),
    '',
    'For the reports, the logs and both transcripts:',
    `  ${runCommand(circumstances)} ${shellFlag('filter', id)}`,
    `  ${['npx adk-parity show', shellWord(id), ...suiteFlag(suite)].join(' ')}`,
  ]);
}

/** A known difference that no longer occurs fails the command too, though every case may pass. */
export function staleFailureOf(results: RunResult[], circumstances: Circumstances): Error | undefined {
  const { suite, options, runtimes } = circumstances;
  if (options.strict) return undefined;
  const known = new KnownEntries(suite.known, { ...runtimes, mode: 'scripted' });
  const ids = suite.cases.map(({ id }) => id);
  const lines = findAbsentEntries(results, ids, known)
    .filter(({ stale }) => stale)
    .map((entry) => {
      const { word, text } = absenceOf(entry);
      return `${capitalised(word)}: ${entry.title} (${entry.id}). ${text}`;
    });
  return lines.length > 0 ? errorOf([...lines, '', `For the reports:  ${runCommand(circumstances)}`]) : undefined;
}

function errorOf(lines: string[]): Error {
  const error = new Error(printableLines(lines.join('\n')));
  // The frames are all the harness's own, and would only hide the message.
  error.stack = `${error.name}: ${error.message}`;
  return error;
}

const suiteFlag = ({ folder }: Suite): string[] =>
  folder === process.cwd() ? [] : [shellFlag('suite', shownPath(folder))];

/** Variables are given by name, since their values may be secrets. */
function runCommand({ suite, options }: Circumstances): string {
  const { env = [] } = options;
  const flags = (['reference', 'candidate', 'repeats', 'timeout', 'cold', 'strict'] as const).flatMap((flag) => {
    const value = options[flag];
    if (!value) return [];
    return value === true ? `--${flag}` : shellFlag(flag, String(value));
  });
  const variables = (Array.isArray(env) ? env : Object.keys(env)).map((name) => shellFlag('env', name));
  return ['npx adk-parity run', ...suiteFlag(suite), ...flags, ...variables].join(' ');
}
