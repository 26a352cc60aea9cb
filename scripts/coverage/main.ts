// Prints the share of adk-js's functions, and of its server's routes, that the bundled cases reach.

import { readFileSync } from 'node:fs';
import { groupBy, plural } from '../../harness/core/lists.ts';
import { casesMatching } from '../bundled.ts';
import { readModules, SERVER_FILE } from '../measure/adk-js.ts';
import { exclusionOf } from '../measure/exclusions.ts';
import { readFlags } from '../measure/flags.ts';
import { interruptibly } from '../measure/interruptibly.ts';
import { NOT_OFFLINE } from '../measure/not-offline.ts';
import { refuse } from '../measure/refuse.ts';
import { coverageOf } from './collect.ts';
import { functionsIn, routesIn } from './functions.ts';
import { reaches, united } from './spans.ts';

const { filter = [], list = [] } = readFlags({
  filter: { type: 'string', multiple: true },
  list: { type: 'string', multiple: true },
});

const cases = casesMatching(filter);
if (cases.length === 0) refuse(`No bundled case has ${filter.join(' or ')} in its id.`);
const modules = readModules();
const isListed = (file: string, area: string) => area === 'all' || file === area || file.startsWith(`${area}/`);
for (const area of list)
  if (![...modules.keys()].some((file) => isListed(file, area)))
    refuse(`--list ${area}: adk-js has no such folder or file. Name one such as agents or tools/mcp, or all.`);

const coverage = await interruptibly((signal) => coverageOf(cases, signal));
const reached = united(coverage.flatMap(({ load, run }) => [load, run]));
const functions = [...modules].flatMap(([file, code]) =>
  functionsIn(code).map((each) => ({
    ...each,
    file,
    exclusion: exclusionOf(NOT_OFFLINE, file, each.names),
    ran: reaches(reached, file, each.entry),
  })),
);
const counted = functions.filter(({ exclusion }) => !exclusion);

function printShare(label: string, all: { ran: boolean }[]): void {
  const ran = all.filter((each) => each.ran).length;
  const percent = ((100 * ran) / all.length).toFixed(1);
  console.log(`${label.padEnd(18)}${`${ran} of ${all.length}`.padStart(14)}${percent.padStart(8)}%`);
}

console.log(`Functions of @google/adk reached by ${plural(cases.length, 'case')}\n`);
for (const [area, inArea] of groupBy(counted, ({ file }) => file.split('/')[0] ?? file)) printShare(area, inArea);
printShare('all', counted);
printShare('with the excluded', functions);

console.log('\nExcluded functions\n');
for (const exclusion of NOT_OFFLINE) {
  const count = functions.filter((each) => each.exclusion === exclusion).length;
  console.log(`${String(count).padStart(5)}  ${exclusion.reason}`);
}

const routes = routesIn(readFileSync(SERVER_FILE, 'utf8')).map(({ request, entry }) => ({
  request,
  ran: reaches(reached, 'adk-devtools', entry),
}));
console.log('\nSession, artifact and run routes of adk-devtools\n');
for (const { request, ran } of routes) console.log(`${ran ? 'hit    ' : 'not hit'}  ${request}`);
printShare('routes', routes);

if (list.length > 0) console.log('\nUnreached functions\n');
for (const { file, line, names, ran } of counted)
  if (!ran && list.some((area) => isListed(file, area))) console.log(`${file}:${line}  ${names.join('.')}`);
