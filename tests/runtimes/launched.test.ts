import { expect, test } from 'vitest';
import { valuesNamedBy } from '../../harness/runtimes/js/closure.ts';
import { folderWith, parity, read, resultsIn } from '../support/command.ts';

test('a function gives the outer values that it names, but no global and no property of the same name', () => {
  const [first, second, unnamed] = [{ name: 'first' }, { name: 'second' }, { name: 'unnamed' }];
  const other = () => unnamed;
  const code = (context) => [first, second, context.unnamed, process];
  expect(valuesNamedBy(code).filter(Boolean)).toEqual([first, second]);
  expect(valuesNamedBy(other).filter(Boolean)).toEqual([unnamed]);
});

const PYTHON = `from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.workflow import node


def stamp() -> dict:
    """Stamps the form."""
    return {"stamped": True}


clerk = LlmAgent(name="clerk", model="gemini-2.5-flash", instruction="File the form.", tools=[stamp])


@node(rerun_on_resume=True)
async def desk(ctx: Context, node_input: str) -> str:
    return await ctx.run_node(clerk, node_input)


root_agent = Workflow(name="office", edges=[("START", desk)])
`;
const typescript = (launched) => `import { FunctionTool, LlmAgent, node, Workflow } from '@google/adk';

const stamp = new FunctionTool({ name: 'stamp', description: 'Stamps the form.', execute: () => ({ stamped: true }) });
const clerk = new LlmAgent({ name: 'clerk', model: 'gemini-2.5-flash', instruction: 'File the form.', tools: [stamp] });
const onDuty = () => clerk;
const desk = node(async (context, input) => (await context.runNode(${launched}, input)).output, {
  name: 'desk',
  rerunOnResume: true,
});

export const rootAgent = new Workflow({ name: 'office', edges: [['START', desk]] });
`;

const officeWith = (launched) =>
  folderWith({
    'agents/py/office/agent.py': PYTHON,
    'agents/ts/office.ts': typescript(launched),
    'cases/file.yaml': 'agent: office\nvia: server\nqueries: [Hello.]\nmodel: [{text: Filed.}]\n',
  });

test('the tools of an agent that a node launches are listed as unreached, and can be kept out of exploring', async () => {
  const suite = officeWith('clerk');
  expect((await parity(['run', '--repeats', '1'], suite)).exitCode).toBe(0);
  expect(read(suite, 'PARITY_REPORT.md')).toContain('stamp');
  expect(resultsIn(suite).cases[0].coverage.unreached).toEqual([{ agent: 'clerk', tool: 'stamp' }]);
  const { exitCode, stdout } = await parity(
    ['explore', '--suite', '.', '--scenarios', '2', '--skip-tool', 'stamp'],
    suite,
  );
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('tool stamp of clerk')]);
});

test('it is no difference that a helper picks the launched agent on one side', async () => {
  const suite = officeWith('onDuty()');
  expect((await parity(['check'], suite)).exitCode).toBe(0);
  expect((await parity(['run', '--repeats', '1'], suite)).exitCode).toBe(0);
});
