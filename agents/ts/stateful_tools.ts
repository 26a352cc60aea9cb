import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const devices: Record<string, string> = { fan: 'off', lamp: 'on' };

const readDevice = new FunctionTool({
  name: 'read_device',
  description: 'Reads a device.',
  parameters: z.object({ device: z.string() }),
  execute: ({ device }) => devices[device],
});

const switchDevice = new FunctionTool({
  name: 'switch',
  description: 'Switches a device.',
  parameters: z.object({ device: z.string(), position: z.enum(['on', 'off']) }),
  execute: ({ device, position }) => {
    devices[device] = position;
    return { ...devices };
  },
});

export const rootAgent = new LlmAgent({
  name: 'greenhouse',
  model: 'gemini-2.5-flash',
  instruction: 'Run the greenhouse.',
  tools: [readDevice, switchDevice],
});
