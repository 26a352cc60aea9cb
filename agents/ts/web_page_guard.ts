import { FunctionTool, LlmAgent, LOAD_WEB_PAGE, loadWebPage } from '@google/adk';
import { z } from 'zod';
import { type Page, withPages } from './support/stand-in-fetch.ts';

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

const loadCopies = new FunctionTool({
  name: 'load_copies',
  description: 'Loads addresses from copies of their pages, without a network.',
  parameters: z.object({ urls: z.record(z.string(), z.string()), pages: z.record(z.string(), z.any()) }),
  execute: ({ urls, pages }) =>
    withPages(pages as Record<string, Page>, async () => {
      const texts: Record<string, string> = {};
      for (const [label, url] of Object.entries(urls)) texts[label] = (await loadWebPage(url)).replace(url, 'it');
      return texts;
    }),
});

export const rootAgent = new LlmAgent({
  name: 'reader',
  model: 'gemini-2.5-flash',
  instruction: 'Read pages.',
  tools: [loadNotice, loadCopies, LOAD_WEB_PAGE],
});
