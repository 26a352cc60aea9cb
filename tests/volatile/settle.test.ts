import { expect, test } from 'vitest';
import { settled } from '../../harness/volatile/settle.ts';
import { changing, sent } from '../support/faults.ts';
import { recorded } from '../support/recorded.ts';

test('the order of keys in A2A metadata leaves no mark on a settled run, and their values do', () => {
  const { py } = recorded('widgets/over-a2a');
  const textWith = (rewrite) =>
    JSON.stringify(
      settled(
        changing((run) => {
          for (const item of sent(run)) item.metadata &&= Object.fromEntries(rewrite(Object.entries(item.metadata)));
        })(py),
      ),
    );
  const asRecorded = textWith((entries) => entries);
  expect(textWith((entries) => entries.toReversed())).toBe(asRecorded);
  expect(textWith((entries) => [...entries, ['adk_author', 'stranger']])).not.toBe(asRecorded);
});
