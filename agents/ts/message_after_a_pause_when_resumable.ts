import { App, FunctionTool, LlmAgent } from '@google/adk';

const open_locker = new FunctionTool({
  name: 'open_locker',
  description: 'Opens a locker.',
  requireConfirmation: true,
  execute: async () => {
    return { done: true };
  },
});

const porter = new LlmAgent({
  name: 'porter',
  description: 'Looks after luggage.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as porter.',
  disallowTransferToParent: true,
  tools: [open_locker],
  beforeAgentCallback: (context) => {
    context.state.set('porter_before_agent', true);
    return undefined;
  },
});

const reception = new LlmAgent({
  name: 'reception',
  description: 'Greets visitors.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as reception.',
  subAgents: [porter],
});

export const app = new App({
  name: 'message_after_a_pause_when_resumable',
  rootAgent: reception,
  resumabilityConfig: { isResumable: true },
});
