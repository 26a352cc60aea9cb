/** A case and an agent pair with one tool, `act`. Each side's code has a module level and a tool body. */
export function pairWithTool(
  name,
  { py = 'return {"n": 1}', pyTop = '', js = 'return { n: 1 };', jsTop = '', fields = '' },
) {
  return {
    [`cases/${name}.yaml`]: `agent: ${name}\nqueries: [Go]\nmodel: [{call: act}, Done.]\n${fields}`,
    [`agents/py/${name}/agent.py`]: `from google.adk.agents import LlmAgent
${pyTop}
async def act():
    """Acts."""
    ${py}
root_agent = LlmAgent(name="actor", model="gemini-2.5-flash", tools=[act])
`,
    [`agents/ts/${name}.ts`]: `import { FunctionTool, LlmAgent } from '@google/adk';
${jsTop}
const act = new FunctionTool({ name: 'act', description: 'Acts.', execute: async () => { ${js} } });
export const rootAgent = new LlmAgent({ name: 'actor', model: 'gemini-2.5-flash', tools: [act] });
`,
  };
}

/** The agents alone, for cases that are given to the library. */
export const agentsWithTool = (name, code) =>
  Object.fromEntries(Object.entries(pairWithTool(name, code)).filter(([file]) => file.startsWith('agents/')));

export const ACT = { queries: ['Go'], model: [{ call: 'act' }, 'Done.'] };

/** The differences that open a finding which fails the run. */
export const failuresOf = ({ differences }) =>
  differences.filter(({ accepted, follows }) => accepted === false && !follows);
