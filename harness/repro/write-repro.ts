import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { agentPathOf, type Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { asList, asObject, type Json, valueAt } from '../core/json.ts';
import { parseJson, stringifyJson } from '../core/json-text.ts';
import type { KnownEntry } from '../core/known-entry.ts';
import type { Observation } from '../core/observation.ts';
import { sideNames } from '../core/side-names.ts';
import { type Both, both, bothAtOnce, SIDES } from '../core/sides.ts';
import { PACKAGE_ROOT } from '../files/package-root.ts';
import { shownPath } from '../files/paths.ts';
import { KnownEntries } from '../known/entries.ts';
import { byUrgency } from '../report/ranking.ts';
import { caseForCandidate } from '../runner/case-for-candidate.ts';
import { caseLabel } from '../runner/case-label.ts';
import type { Execution } from '../runner/execution.ts';
import { Observer } from '../runner/observer.ts';
import { OBSERVATION_FILE } from '../runner/raw-files.ts';
import { repeatFolder, runCase } from '../runner/run-case.ts';
import { variablesOf } from '../runner/variables.ts';
import { moduleFoldersOf } from '../runtimes/js/module-folders.ts';
import type { PreparedAgent, Runtime } from '../runtimes/runtime.ts';
import { NEW_EXECUTOR } from '../surfaces/a2a-executor.ts';
import { judge } from '../verdict/findings.ts';
import type { CaseResult, Finding } from '../verdict/results.ts';
import { portableAgent } from './agent-files.ts';
import { renderIssue } from './issue.ts';
import { scriptOf, unsupportedIn } from './scenario.ts';
import { privateVariables, withoutSecrets } from './secrets.ts';

export interface ReproRequest {
  testCase: Case;
  known: KnownEntry[];
  execution: Execution & { runtimes: Both<Runtime> };
  out: string;
}

export interface Repro {
  findings: Finding[];
  /** The agents' files, from the folder. */
  copied: string[];
}

/** Runs the case, writes the folder, and runs that too, so that ISSUE.md holds what its script really prints. */
export async function writeRepro(request: ReproRequest): Promise<Repro> {
  refuseUnsupported(request.testCase);
  const scratch = mkdtempSync(join(tmpdir(), 'adk-parity-repro-'));
  try {
    return await writeUsing(scratch, request);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function writeUsing(scratch: string, request: ReproRequest): Promise<Repro> {
  const { testCase, known, execution, out } = request;
  const { runtimes } = execution;
  const voted = await Observer.with(execution, 1, (observer) =>
    runCase(testCase, { observer, repeats: 1, retries: 0, folder: scratch }),
  );
  if (voted.problem)
    throw new InputError(
      voted.problem.cause.replace(/\s*The (logs|requests) are in .*/, '\nSee its logs after `adk-parity run`.'),
    );
  const observations = both(
    (side) =>
      parseJson(readFileSync(join(repeatFolder(scratch, 0), side, OBSERVATION_FILE), 'utf8')) as unknown as Observation,
  );
  refuseUnsupported(testCase, Object.values(observations));

  const names = sideNames({ ...runtimes, cases: [voted] });
  const folders = both((side) => names[side].replaceAll(/[^\w.]+/g, '-').replace(/-$/, ''));
  const agents = await bothAtOnce((side) =>
    runtimes[side].prepare(agentPathOf(testCase, side, runtimes[side].runtime), scratch),
  );
  const portable = both((side) => portableAgent(agents[side], runtimes[side], testCase.via));
  const copies = SIDES.flatMap((side) =>
    [...portable[side].files].map(([name, content]) => ({ name: join(folders[side], name), content })),
  );
  for (const { name, content } of copies) save(join(out, name), content);

  const secrets = privateVariables(
    testCase,
    variablesOf(testCase, execution.env),
    copies.map(({ content }) => content).join('\n'),
  );
  const hidden = <Value>(value: Value) => parseJson(withoutSecrets(stringifyJson(value), secrets)) as Value;
  const { cases, findings } = hidden(judge([voted], new KnownEntries(known, runtimes), false));
  const result = cases[0] as CaseResult;
  const sides = SIDES.map((side) => {
    const { runtime: language, version, storesArtifacts } = runtimes[side];
    const { files: _files, ...agent } = portable[side];
    const script = hidden(scriptOf(side === 'candidate' ? caseForCandidate(testCase) : testCase, observations[side]));
    return { name: names[side], folder: folders[side], language, version, storesArtifacts, ...agent, ...script };
  });
  const showsRequests = result.differences.some(({ dimension, finding }) => finding && dimension === 'model-requests');
  writeScripts(request, { showsRequests, envFromShell: Object.keys(secrets), sides });

  const played = await play(request, agents, folders, secrets);
  const issueSides = both((side) => ({
    name: names[side],
    folder: folders[side],
    language: runtimes[side].runtime,
    shown: hidden(String(played[side].shown)),
  }));
  const ranked = findings.toSorted((a, b) => Number(a.accepted) - Number(b.accepted) || byUrgency(a, b));
  save(join(out, 'ISSUE.md'), renderIssue(testCase, result, ranked, issueSides, Object.keys(secrets)));
  const astray = SIDES.find((side) => !tookSameCourse(played[side], observations[side]));
  if (astray)
    throw new InputError(
      `${shownPath(out)}: in this folder, ${names[astray]} does not do what it did in the case.\nIts agent may need a file or a package that was not copied, or vary from run to run. See ISSUE.md, mend the folder, and run \`node repro.mjs\` there.`,
    );
  return { findings: ranked, copied: copies.map(({ name }) => name) };
}

function refuseUnsupported(testCase: Case, observations?: Observation[]): void {
  const need = unsupportedIn(testCase, observations);
  if (need)
    throw new InputError(
      `${caseLabel(testCase)}: this case needs ${need}, which a repro's script does not provide.\nChoose another case that shows the finding, or share the case and its agents.`,
    );
}

function save(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

function writeScripts({ testCase, execution, out }: ReproRequest, particulars: object): void {
  const { via, streaming, metadata, a2aExecutor, variables, mcp } = testCase;
  cpSync(join(PACKAGE_ROOT, 'harness', 'repro', 'template'), out, { recursive: true });
  if (mcp) {
    cpSync(join(PACKAGE_ROOT, 'dist', 'mcp-server.js'), join(out, 'stub-mcp-server.mjs'));
    save(join(out, 'mcp-tools.json'), stringifyJson(mcp, 2));
  }
  const scenario = {
    ...{ via, streaming, metadata, env: variables, timeoutSeconds: execution.timeoutSeconds },
    headers: a2aExecutor && NEW_EXECUTOR,
    mcp: mcp && ['stub-mcp-server.mjs', 'mcp-tools.json'],
    ...particulars,
  };
  save(join(out, 'scenario.json'), `${stringifyJson(scenario, 2)}\n`);
}

async function play(
  { execution: { runtimes, signal }, out }: ReproRequest,
  agents: Both<PreparedAgent>,
  folders: Both<string>,
  variables: Record<string, string>,
): Promise<Both<Record<string, Json | undefined>>> {
  const env = {
    ...variables,
    ...agents.reference.env,
    ...agents.candidate.env,
    NODE_PATH: SIDES.flatMap((side) => moduleFoldersOf(dirname(agents[side].source))).join(delimiter),
  };
  const args = [join(out, 'repro.mjs'), ...SIDES.map((side) => runtimes[side].installation)];
  const { failed, stderr } = await execa(process.execPath, args, { env, reject: false, cancelSignal: signal });
  signal.throwIfAborted();
  if (failed)
    throw new InputError(
      `${shownPath(join(out, 'repro.mjs'))}: ${stderr}\nAdd what the agent lacks to its folder, and run the script there.`,
    );
  const played = both((side) =>
    asObject(parseJson(readFileSync(join(out, 'results', `${folders[side]}.json`), 'utf8'))),
  );
  // The logs name this machine's paths.
  rmSync(join(out, 'results'), { recursive: true });
  return played;
}

/** Who said, called and answered what, in any order, and how often the model was asked. */
function tookSameCourse(played: Record<string, Json | undefined>, { session, modelCalls }: Observation): boolean {
  const courseOf = (events: Json | undefined) =>
    asList(events)
      .map((event) => {
        const names = asList(valueAt(event, ['content', 'parts'])).map(
          (part) => valueAt(part, ['functionCall', 'name']) ?? valueAt(part, ['functionResponse', 'name']),
        );
        return stringifyJson([asObject(event).author, names]);
      })
      .sort()
      .join();
  return (
    courseOf(played.events) === courseOf(session?.events) && asList(played.modelRequests).length === modelCalls.length
  );
}
