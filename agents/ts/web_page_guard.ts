import { FunctionTool, LlmAgent, LOAD_WEB_PAGE, loadWebPage } from '@google/adk';
import { z } from 'zod';

const loadNotice = new FunctionTool({
  name: 'load_notice',
  description: "Loads the notice on this machine's board, under one of the machine's names.",
  parameters: z.object({ host: z.string() }),
  async execute({ host }) {
    const { port, pathname } = new URL(`${process.env.BOARD}/notice`);
    const url = `http://${host}:${port}${pathname}`;
    return { text: (await loadWebPage(url)).replace(url, 'the notice') };
  },
});

export const rootAgent = new LlmAgent({
  name: 'reader',
  model: 'gemini-2.5-flash',
  instruction: 'Read pages.',
  tools: [loadNotice, LOAD_WEB_PAGE],
});
