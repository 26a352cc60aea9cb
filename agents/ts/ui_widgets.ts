import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';
import { feature } from './support/feature.ts';

interface UiWidget {
  id: string;
  provider: string;
  payload: Record<string, unknown>;
}

function render(context: Context | undefined, widget: UiWidget): void {
  feature<(widget: UiWidget) => void>(context ?? {}, 'renderUiWidget').call(context, widget);
}

const showPainting = new FunctionTool({
  name: 'show_painting',
  description: 'Shows a painting after a delay.',
  parameters: z.object({ title: z.string(), delay_ms: z.int() }),
  execute: async ({ title, delay_ms }, context) => {
    await sleep(delay_ms);
    render(context, {
      id: title,
      provider: 'gallery',
      payload: { painting_title: title, frameStyle: { border_px: 2 } },
    });
    return { shown: title };
  },
});

const showTwice = new FunctionTool({
  name: 'show_twice',
  description: 'Shows the floor plan twice under one id.',
  execute: (_args, context) => {
    for (const floor of [1, 2]) render(context, { id: 'plan', provider: 'gallery', payload: { floor } });
    return { shown: 'plan' };
  },
});

const openingHours = new FunctionTool({
  name: 'opening_hours',
  description: 'Tells the opening hours.',
  execute: () => ({ opens: 9 }),
});

export const rootAgent = new LlmAgent({
  name: 'gallery',
  model: 'gemini-2.5-flash',
  instruction: 'Guide visitors through the gallery.',
  tools: [showPainting, showTwice, openingHours],
});
