import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { partsOf } from '../../harness/explore/agents/plan.ts';
import { generatedAgents } from '../../harness/explore/generated-agents.ts';
import { shrink } from '../../harness/explore/shrink/shrink.ts';
import { type Trial, Trials } from '../../harness/explore/trials.ts';
import { resolveExecution } from '../../harness/library/execution.ts';
import { DEFAULTS } from '../../harness/library/options.ts';
import { Observer } from '../../harness/runner/observer.ts';
import { esmFolderIn } from '../measure/adk-js.ts';
import { copyAdkJs } from '../mutants/scratch-copy.ts';
import type { Regression } from './regressions.ts';

const SCENARIOS = 300;
const AT_ONCE = 5;

export interface Catch {
  /** Counted from 1. */
  scenario: number;
  /** The agents, tools and nodes of the shrunk case. */
  parts: number;
  /** Whether the shrunk case fails on the copy, and shows nothing new on the pinned runtime. */
  isSound: boolean;
}

/** Explores adk-python against a changed copy of adk-js, up to the first new finding that the pinned one does not show. */
export async function hunt({ file, from, to }: Regression, seed: number): Promise<Catch | undefined> {
  const copy = copyAdkJs(mkdtempSync(join(tmpdir(), 'adk-parity-planted-')));
  const path = join(esmFolderIn(copy), file);
  const code = readFileSync(path, 'utf8');
  if (!code.includes(from)) throw new Error(`${file} no longer holds \`${from}\`.`);
  writeFileSync(path, code.replace(from, to));
  const subject = generatedAgents(seed);
  const against = async <Result>(candidate: string, use: (trials: Trials) => Promise<Result>) => {
    const execution = await resolveExecution({
      ...DEFAULTS,
      candidate,
      jobs: 2,
      cold: false,
      env: {},
      notify: console.error,
    });
    return Observer.with({ ...execution, signal: new AbortController().signal }, SCENARIOS, (observer) =>
      use(new Trials(subject, observer)),
    );
  };
  return against(`js@${copy}`, (changed) =>
    against('js', async (pinned) => {
      for (let start = 0; start < SCENARIOS; start += AT_ONCE) {
        const drawn = Array.from({ length: AT_ONCE }, (_, offset) => subject.draw(start + offset));
        const trials = await Promise.all(drawn.map(({ scenario, players }) => changed.play(scenario, players)));
        for (const [offset, trial] of trials.entries()) {
          const shrunk = await shrunkCatch(trial, changed, pinned);
          if (shrunk) return { scenario: start + offset + 1, ...shrunk };
        }
      }
      return undefined;
    }),
  ).finally(() => rmSync(copy, { recursive: true }));
}

async function shrunkCatch(
  trial: Trial,
  changed: Trials,
  pinned: Trials,
): Promise<Omit<Catch, 'scenario'> | undefined> {
  const [key] = trial.news.keys();
  if (key === undefined || (await pinned.confirm(trial, 'planted')).news.size > 0) return undefined;
  const shrunk = await shrink(trial, key, changed);
  const [onCopy, onPinned] = await Promise.all([changed, pinned].map((each) => each.confirm(shrunk, 'planted')));
  const { plan } = shrunk.scenario;
  return {
    parts: plan ? partsOf(plan.root).length : 0,
    isSound: onCopy?.news.has(key) === true && onPinned?.news.size === 0,
  };
}
