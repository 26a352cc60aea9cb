import { type AuthConfig, FunctionTool, LlmAgent } from '@google/adk';

const GATE_KEY: AuthConfig = { authScheme: { type: 'apiKey', in: 'header', name: 'X-Gate' }, credentialKey: 'gate' };

const openGate = new FunctionTool({
  name: 'open_gate',
  description: 'Opens the gate.',
  execute: (_args, context) => {
    const credential = context?.getAuthResponse(GATE_KEY);
    if (!credential) context?.requestCredential(GATE_KEY);
    return { used: credential?.apiKey ?? 'none' };
  },
});

const ringBell = new FunctionTool({
  name: 'ring_bell',
  description: 'Rings the bell.',
  execute: () => ({ rung: true }),
});

export const rootAgent = new LlmAgent({
  name: 'warden',
  model: 'gemini-2.5-flash',
  instruction: 'Mind the gate.',
  tools: [openGate, ringBell],
  beforeToolCallback: ({ tool, context }) => {
    context.state.set(tool.name, (context.state.get<number>(tool.name) ?? 0) + 1);
    return undefined;
  },
  afterToolCallback: ({ response }) => ({ ...response, logged: true }),
});
