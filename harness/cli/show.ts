import type { CommandModule, InferredOptionTypes } from 'yargs';
import { InputError } from '../core/errors.ts';
import { suggestion } from '../core/suggestion.ts';
import { shownPath } from '../files/paths.ts';
import { renderCase } from '../report/case-view.ts';
import { overviewOf } from '../report/overview.ts';
import { OUTPUT, storeOf } from './output.ts';

export const showCommand: CommandModule<object, InferredOptionTypes<typeof OUTPUT> & { case: string }> = {
  command: 'show <case>',
  describe: "Print a case's aligned transcript from its last run",
  builder: (parser) =>
    parser
      .options(OUTPUT)
      .positional('case', { type: 'string', demandOption: true, describe: 'Its id, or a part that only it has' }),
  handler(argv) {
    const store = storeOf(argv);
    const overview = overviewOf(store.readResults());
    const wanted = argv.case.normalize();
    const exact = overview.cases.filter(({ id }) => id === wanted);
    const [found, ...others] = exact.length > 0 ? exact : overview.cases.filter(({ id }) => id.includes(wanted));
    const file = shownPath(store.resultsFile);
    if (!found)
      throw new InputError(
        `${file}: there is no result for "${wanted}".\n${
          suggestion(
            wanted,
            overview.cases.map(({ id }) => id),
          ) ?? 'Run that case first.'
        }`,
      );
    if (others.length > 0)
      throw new InputError(
        `${file}: "${wanted}" fits several cases.\nName one of: ${[found, ...others].map(({ id }) => id).join(', ')}`,
      );
    console.log(renderCase(found, overview, process.stdout.columns ?? 140));
  },
};
