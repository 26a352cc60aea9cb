// Loaded into an adk-js worker before anything else. After each run it appends the code that ran to a file.

import { appendFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Reached, spansThatRan } from './spans.ts';

export interface Take {
  during: 'load' | 'run';
  reached: Reached;
}

const MEASURED = /\/@google\/(?:adk\/dist\/esm\/(.+)|(adk-devtools)\/dist\/esm\/server\/adk_api_server\.js)$/;

// A worker's environment is replaced for every run, so the file is named in this module's address.
const log = new URL(import.meta.url).searchParams.get('log') ?? '';
const session = new Session();
session.connect();
session.post('Profiler.enable');
session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

/** Also resets V8's counters. A session in the same thread answers at once, so this works in an exit listener. */
function take(during: Take['during']): void {
  session.post('Profiler.takePreciseCoverage', (error, coverage) => {
    if (error) throw error;
    const reached: Reached = {};
    for (const { url, functions } of coverage.result) {
      const [, module, server] = MEASURED.exec(url) ?? [];
      const file = module ?? server;
      if (file) reached[file] = spansThatRan(functions.flatMap(({ ranges }) => ranges));
    }
    appendFileSync(log, `${JSON.stringify({ during, reached } satisfies Take)}\n`);
  });
}

// What the worker is about to load belongs to every case, not to the one that happens to come first.
const [cli = '', runtimeEntry = ''] = process.argv.slice(2);
for (const file of [join(dirname(cli), 'cli', 'cli.js'), runtimeEntry]) await import(pathToFileURL(file).href);
take('load');

// These come before the worker's own listeners, and so before it reports the end of the run.
process.on('beforeExit', () => take('run'));
process.on('exit', () => take('run'));
