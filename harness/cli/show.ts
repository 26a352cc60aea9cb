import type { CommandModule, InferredOptionTypes } from 'yargs';
import { renderCase } from '../report/case-view.ts';
import { overviewOf } from '../report/overview.ts';
import { CASE, onlyOne } from './one-case.ts';
import { OUTPUT, storeOf } from './output.ts';

export const showCommand: CommandModule<object, InferredOptionTypes<typeof OUTPUT> & { case: string }> = {
  command: 'show <case>',
  describe: "Print a case's aligned transcript from its last run",
  builder: (parser) => parser.options(OUTPUT).positional('case', CASE),
  handler(argv) {
    const store = storeOf(argv);
    const overview = overviewOf(store.readResults());
    const found = onlyOne(overview.cases, argv.case, {
      place: store.resultsFile,
      none: 'no result for',
      fix: 'Run that case first.',
    });
    console.log(renderCase(found, overview, process.stdout.columns ?? 140));
  },
};
