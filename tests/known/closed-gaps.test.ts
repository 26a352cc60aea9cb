import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyAdkJs } from '../../scripts/mutants/scratch-copy.ts';
import { folderWith, parity, ROOT, read, resultsIn, write } from '../support/command.ts';

// Each edit is a file of adk-js, a text in it, and what goes before that text.
const RENDER = [
  'agents/context.js',
  '  requestConfirmation({',
  `renderUiWidget(widget) {
    const widgets = (this.eventActions.renderUiWidgets ??= []);
    if (widgets.some(({ id }) => id === widget.id))
      throw new Error("UI widget with ID '" + widget.id + "' already exists in the current event actions.");
    widgets.push(widget);
  }`,
];
const merging = (code) => ['events/event_actions.js', '    if (source.stateDelta) {', code];
const MERGE = merging(
  'if (source.renderUiWidgets) result.renderUiWidgets = [...(result.renderUiWidgets ?? []), ...source.renderUiWidgets];',
);
const MERGE_TO_EMPTY = merging(
  'result.renderUiWidgets = [...(result.renderUiWidgets ?? []), ...(source.renderUiWidgets ?? [])];',
);
const KEEP_KEYS = [
  ['events/event.js', '  "actions.stateDelta",', '"actions.renderUiWidgets",'],
  ['events/event.js', '  "actions.state_delta",', '"actions.render_ui_widgets",'],
];
const FROM_MCP = [
  'tools/mcp/mcp_tool.js',
  '      return result;',
  `const resource_uri = this.mcpTool._meta?.ui?.resourceUri;
  const { _meta: meta, ...tool } = this.mcpTool;
  const payload = { resource_uri, tool: { ...tool, meta }, tool_args: request.args };
  if (resource_uri) request.toolContext.renderUiWidget({ id: request.toolContext.functionCallId, provider: 'mcp', payload });`,
];
const A2A_METADATA = ['a2a/agent_executor.js', 'remoteDelivered: true }', 'a2aMetadata: { room: "12" },'];

async function runOnCopyWith(edits, filters) {
  const project = copyAdkJs(folderWith());
  const esm = join(project, 'node_modules/@google/adk/dist/esm');
  for (const [file, place, code] of edits) {
    expect(read(esm, file)).toContain(place);
    write(esm, { [file]: read(esm, file).replace(place, () => `${code}\n${place}`) });
  }
  const out = folderWith();
  const flags = filters.flatMap((filter) => ['--filter', filter]);
  await parity(['run', '--candidate', `js@${project}`, '--repeats', '1', '--out', out, ...flags], ROOT);
  return resultsIn(out);
}

const failingIn = ({ cases }, id) => [
  ...new Set(
    cases
      .find((each) => each.id === id)
      .differences.flatMap(({ finding, accepted }) => (finding && !accepted ? finding : [])),
  ),
];

describe('a copy of adk-js that has gained a feature', () => {
  test('with a correct port, every widget case passes or names another cause, and the gaps are stale', async () => {
    const edits = [RENDER, MERGE, ...KEEP_KEYS, FROM_MCP, A2A_METADATA];
    const results = await runOnCopyWith(edits, ['widgets/', 'widget-from-reference', 'states/request-metadata']);

    expect(results.cases.filter(({ problem }) => problem)).toEqual([]);
    const failing = results.findings.filter(({ accepted }) => !accepted);
    expect(failing.map(({ changedFrom, cases }) => [changedFrom, cases])).toEqual([
      ['tool-exception', ['widgets/duplicate-id']],
    ]);
    const closed = [
      'missing-a2a-request-metadata',
      'missing-mcp-widgets',
      'missing-widgets',
      'stored-widget-keys-recased',
    ];
    expect(results.findings.filter(({ id }) => closed.includes(id))).toEqual([]);
    expect(results.unseen.map(({ id }) => id)).toEqual(expect.arrayContaining(closed));
  });

  test('a list that is empty after a merge, and keys that the database changes, fail their cases', async () => {
    const results = await runOnCopyWith([RENDER, MERGE_TO_EMPTY], ['widgets/absent-after', 'widgets/through-database']);

    expect(results.cases.map(({ id, verdict }) => [id, verdict])).toEqual([
      ['widgets/absent-after-merge@run', 'diverged'],
      ['widgets/absent-after-merge@server', 'diverged'],
      ['widgets/through-database', 'diverged'],
    ]);
    expect(failingIn(results, 'widgets/through-database')).toEqual(['stored-widget-keys-recased-changed']);
  });
});
