import type { Surface } from '../core/case.ts';
import { rest } from './rest.ts';
import { driveHandover } from './resume.ts';
import { driveReplay } from './run.ts';
import { throughServer } from './server/serve.ts';
import type { Drive } from './surface.ts';

/** The protocols' client libraries are slow to load, so only a case that needs one pays for it. */
export const DRIVERS: Record<Surface, Drive> = {
  run: (context) =>
    context.origin && context.testCase.handover
      ? driveHandover(context, context.origin, context.testCase.handover)
      : driveReplay(context),
  server: throughServer(rest),
  a2a: async (context) => throughServer((await import('./a2a.ts')).a2a)(context),
  'ag-ui': async (context) => {
    // Started first, so that its start-up does not count against the run's time-out.
    const [{ agUi }] = await Promise.all([import('./ag-ui.ts'), context.agUiAdapter.url()]);
    return throughServer(agUi)(context);
  },
};
