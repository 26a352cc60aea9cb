import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const owner = z.object({ name: z.string(), phone: z.string().nullish() });
const pet = z.union([z.object({ breed: z.string() }), z.object({ indoor: z.boolean() })]);

const checkIn = new FunctionTool({
  name: 'check_in',
  description: 'Checks a pet in.',
  parameters: z.object({ owner, pet }),
  execute: (guest) => ({
    owner: guest.owner.name,
    phone: guest.owner.phone ?? null,
    wing: 'breed' in guest.pet ? 'dogs' : 'cats',
  }),
});

export const rootAgent = new LlmAgent({
  name: 'kennel',
  model: 'gemini-2.5-flash',
  instruction: 'Check pets in.',
  tools: [checkIn],
});
