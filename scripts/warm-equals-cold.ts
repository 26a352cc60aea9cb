// Shows that warm workers change nothing: each bundled case gives the same traces and verdict as with fresh processes.

import { parseArgs } from 'node:util';
import { changesBetween } from '../harness/compare/changes.ts';
import type { Case } from '../harness/core/case.ts';
import type { Json } from '../harness/core/json.ts';
import { counter, uniqueBy } from '../harness/core/lists.ts';
import { both } from '../harness/core/sides.ts';
import type { Harness, Observation } from '../harness/library/index.ts';
import { traceObservation } from '../harness/trace/build.ts';
import { runsMaskedByForm } from '../harness/volatile/mask-runs.ts';
import { bundledCases, onePerFamily, pinned, withHarness } from './bundled.ts';

const { values } = parseArgs({
  options: {
    'one-per-family': { type: 'boolean' },
    'one-per-way': { type: 'boolean' },
    via: { type: 'string' },
    filter: { type: 'string', default: '' },
  },
});
const selected = bundledCases.filter(({ id, via }) => id.includes(values.filter ?? '') && via === (values.via ?? via));
const wayOf = ({ via, handover }: Case) => `${via} ${Boolean(handover)}`;
const sample = values['one-per-family'] ? onePerFamily(selected) : selected;
const cases = values['one-per-way'] ? uniqueBy(sample, wayOf) : sample;

const outcomesIn = (harness: Harness) => Promise.all(cases.map(({ id }) => outcomeOf(id, harness)));
const warm = await withHarness(pinned, false, outcomesIn);
const cold = await withHarness(pinned, true, outcomesIn);
const unequal = cases.filter(({ id }, index) => {
  const changes = changesBetween(cold[index], warm[index]);
  console.log(`${changes.length === 0 ? 'same     ' : 'DIFFERENT'} ${id}`);
  for (const { pointer, reference, candidate } of changes.slice(0, 5))
    console.log(`  ${pointer}: ${JSON.stringify({ cold: reference, warm: candidate })}`);
  return changes.length > 0;
});
console.log(`${cases.length - unequal.length} passed, ${unequal.length} failed`);
process.exitCode = unequal.length === 0 && cases.length > 0 ? 0 : 1;

async function outcomeOf(id: string, harness: Harness): Promise<Json> {
  const pair = await harness.observe(id);
  const { verdict, findings } = await harness.judge(id, [pair]);
  const masked = runsMaskedByForm(both((side) => [pair[side]]));
  return JSON.parse(
    JSON.stringify({
      verdict,
      findings: findings.map((finding) => finding.id).sort(),
      ...both((side) => masked[side].map(comparableTrace)),
    }),
  );
}

/** Steps go by their path and without event numbers, because concurrent branches interleave differently in any two runs. */
function comparableTrace(observation: Observation): object {
  const trace = traceObservation(observation);
  const turns = trace.turns.map(({ steps, position: _, ...turn }) => {
    const onBranch = counter();
    return {
      ...turn,
      steps: Object.fromEntries(
        steps.map(({ event: _first, lastEvent: _last, ...step }) => [
          step.path,
          { ...step, position: onBranch(step.branch) },
        ]),
      ),
    };
  });
  const requests = trace.requests.map(({ position: _, ...request }) => request);
  return { ...trace, turns, requests };
}
