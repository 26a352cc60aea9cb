// Plants a sample of small changes in a copy of adk-js, one at a time, and prints which of them the gate catches.

import { availableParallelism } from 'node:os';
import { groupBy, plural } from '../../harness/core/lists.ts';
import { casesMatching } from '../bundled.ts';
import { readModules } from '../measure/adk-js.ts';
import { readFlags } from '../measure/flags.ts';
import { interruptibly } from '../measure/interruptibly.ts';
import { refuse } from '../measure/refuse.ts';
import { type Mutant, mutantsOf } from './operators.ts';
import { runMutants } from './run.ts';
import { drawObservable } from './sample.ts';
import { SET_ASIDE } from './set-aside.ts';
import type { Trial } from './trial.ts';
import { whyExcluded } from './why-excluded.ts';

const values = readFlags({
  seed: { type: 'string' },
  count: { type: 'string' },
  list: { type: 'boolean' },
  only: { type: 'string', multiple: true },
  filter: { type: 'string', multiple: true },
  jobs: { type: 'string' },
  timeout: { type: 'string' },
});
const { seed = '1', filter = [], only } = values;
const count = wholeNumber('count', values.count ?? '100');
const jobs = wholeNumber('jobs', values.jobs ?? String(availableParallelism()));
const timeoutSeconds = wholeNumber('timeout', values.timeout ?? '30');
const cases = casesMatching(filter);
if (cases.length === 0) refuse(`No bundled case has ${filter.join(' or ')} in its id.`);

const mutants = [...readModules()].flatMap(([file, code]) => mutantsOf(file, code));
const population = mutants.filter((mutant) => whyExcluded(mutant) === undefined);
const drawn = drawObservable(population, seed, count, SET_ASIDE);
const sample = only?.map(mutantWithId) ?? drawn.sample;
const described = ({ id, names, change }: Mutant) => `${id}  ${names.join('.')}\n    ${change}`;

if (!only) {
  console.log('Excluded mutants\n');
  const reasons = mutants.flatMap((mutant) => whyExcluded(mutant) ?? []);
  for (const [reason, { length }] of groupBy(reasons, String)) console.log(`${String(length).padStart(5)}  ${reason}`);
  if (drawn.passedOver.length > 0) console.log(`\nDrawn, but set aside as unobservable: ${drawn.passedOver.length}\n`);
  for (const { id } of drawn.passedOver) console.log(`${id}  ${SET_ASIDE.get(id)}`);
  console.log(
    `\nSeed ${seed}: ${sample.length} of the other ${population.length}, against ${plural(cases.length, 'case')}\n`,
  );
}
if (values.list) for (const mutant of sample) console.log(described(mutant));
else await interruptibly(runAndReport);

async function runAndReport(signal: AbortSignal): Promise<void> {
  const trials: (Trial & { mutant: Mutant })[] = [];
  await runMutants(sample, cases, { jobs, timeoutSeconds, signal }, (mutant, trial) => {
    trials.push({ ...trial, mutant });
    const { outcome, by, casesRun, unusable } = trial;
    console.log(`${outcome.padEnd(10)}${mutant.id}  (${plural(casesRun, 'case')}${by ? `, by ${by}` : ''})`);
    if (unusable.length > 0) console.log(`  Failing without the mutant too: ${unusable.join(', ')}`);
  });

  const survivors = trials
    .filter(({ by }) => by === undefined)
    .sort((a, b) => mutants.indexOf(a.mutant) - mutants.indexOf(b.mutant));
  if (survivors.length > 0) console.log('\nSurvivors\n');
  for (const { mutant, outcome } of survivors) console.log(`${outcome.padEnd(10)}${described(mutant)}`);
  const total = (outcome: Trial['outcome']) => trials.filter((trial) => trial.outcome === outcome).length;
  const failed = trials.length - survivors.length;
  console.log(
    `\nThe gate fails for ${failed} of ${trials.length} (${((100 * failed) / trials.length).toFixed(1)}%): ` +
      `${total('caught')} caught, ${total('stopped')} stopped, ${total('survived')} survived, ${total('unreached')} unreached`,
  );
}

function mutantWithId(id: string): Mutant {
  const mutant =
    mutants.find((each) => each.id === id) ??
    refuse(`--only ${id}: the pinned adk-js has no such mutant. Give an id as a run or --list prints it.`);
  const reason = whyExcluded(mutant);
  return reason === undefined ? mutant : refuse(`--only ${id} is excluded: ${reason}.`);
}

function wholeNumber(flag: string, text: string): number {
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`--${flag} ${text}: give a whole number above 0.`);
}
