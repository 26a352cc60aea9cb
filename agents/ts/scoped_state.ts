import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const KEYS = ['lane', 'user:locker', 'app:depth', 'temp:towel'];

const checkIn = new FunctionTool({
  name: 'check_in',
  description: 'Writes a mark into every scope.',
  parameters: z.object({ mark: z.string() }),
  execute: ({ mark }, context) => {
    for (const key of KEYS) context?.state.set(key, mark);
    return { marked: mark };
  },
});

const readMarks = new FunctionTool({
  name: 'read_marks',
  description: 'Reads the mark of every scope.',
  execute: (_args, context) => Object.fromEntries(KEYS.map((key) => [key, context?.state.get(key) ?? 'none'])),
});

const saveKit = new FunctionTool({
  name: 'save_kit',
  description: 'Saves a kit list whose keys are in mixed case.',
  execute: (_args, context) => {
    context?.state.set('swimKit', { capColour: 'red', fin_size: 40, Spare: [{ noseClip: true }] });
    return { savedAs: 'swimKit', item_count: 3 };
  },
});

const readKit = new FunctionTool({
  name: 'read_kit',
  description: 'Reads the kit list.',
  execute: (_args, context) => ({ kit: context?.state.get('swimKit') ?? 'none' }),
});

export const rootAgent = new LlmAgent({
  name: 'lido',
  model: 'gemini-2.5-flash',
  instruction: 'Look after the swimmers.',
  tools: [checkIn, readMarks, saveKit, readKit],
});
