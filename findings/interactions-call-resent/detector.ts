import { canonical } from '../../harness/core/json.ts';
import { groupBy } from '../../harness/core/lists.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { drop } from '../../harness/known/recogniser.ts';
import type { Fact } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests
      .filter(({ js }) => js.config.interactionsApi === 'continued')
      .flatMap(({ pairs, only }) => {
        const identityOf = ({ name, value }: Fact) => canonical([name, value]);
        const shared = groupBy(
          pairs.map(({ js }) => js).filter(({ kind }) => kind === 'call'),
          identityOf,
        );
        // Each call that both sides show accounts for one repetition.
        return only.js.filter((item) => item.kind === 'call' && shared.get(identityOf(item))?.pop()).map(drop);
      }),
};
