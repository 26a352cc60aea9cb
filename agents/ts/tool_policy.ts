import { App, type BasePolicyEngine, FunctionTool, LlmAgent, PolicyOutcome, SecurityPlugin } from '@google/adk';
import { z } from 'zod';

const policyEngine: BasePolicyEngine = {
  async evaluate({ toolArgs }) {
    const turns = Number(toolArgs.turns);
    if (turns > 9) return { outcome: PolicyOutcome.DENY, reason: 'It would flood.' };
    return turns <= 2 ? { outcome: PolicyOutcome.ALLOW } : { outcome: PolicyOutcome.CONFIRM, reason: 'That is a lot.' };
  },
};

const openSluice = new FunctionTool({
  name: 'open_sluice',
  description: 'Opens the sluice.',
  parameters: z.object({ turns: z.int() }),
  execute: ({ turns }) => ({ opened: turns }),
});

export const app = new App({
  name: 'tool_policy',
  rootAgent: new LlmAgent({
    name: 'miller',
    model: 'gemini-2.5-flash',
    instruction: 'Mind the water.',
    tools: [openSluice],
  }),
  plugins: [new SecurityPlugin({ policyEngine })],
});
