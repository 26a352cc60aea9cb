import { expect, test } from 'vitest';
import { importRun } from '../../harness/importer/from-run.ts';
import { folderWith } from '../support/command.ts';
import { recorded } from '../support/recorded.ts';

function repliesOf(id) {
  const folder = folderWith({
    'replay.json': '{"queries": ["Hi"]}',
    'reference/model-requests.json': JSON.stringify(recorded(id).py.modelCalls),
  });
  return importRun(folder).fields.model;
}

test('a blocked prompt is imported with its reason', () => {
  expect(repliesOf('core/prompt-blocked')[0]).toMatchObject({ promptFeedback: { blockReason: 'SAFETY' } });
});

test('token counts are imported only from a run that asked for a summary', () => {
  expect(repliesOf('compaction/above-threshold').map(({ usage }) => usage)).toEqual([
    { promptTokenCount: 1200 },
    undefined,
    undefined,
  ]);
  expect(repliesOf('compaction/below-threshold').map(({ usage }) => usage)).toEqual([undefined, undefined]);
});
