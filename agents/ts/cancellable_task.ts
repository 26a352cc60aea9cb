import { setImmediate as pause } from 'node:timers/promises';
import { Task } from '@google/adk';
import { rowAgent } from './support/stored-rows.ts';

export const rootAgent = rowAgent(
  'cancellable_task',
  async ({ ending }: { ending: 'returns' | 'raises' | 'cancelled' }) => {
    const work = async (signal: AbortSignal) => {
      await pause(undefined, { signal });
      if (ending === 'raises') throw new Error('The oven is cold.');
      return 'baked';
    };
    const task = new Task(work);
    const doneAtFirst = task.done();
    if (ending === 'cancelled') task.cancel();
    const result = await task.promise.catch(({ name }: Error) => (name === 'AbortError' ? 'cancelled' : 'raised'));
    await pause();
    return { doneAtFirst, result, doneAtLast: task.done(), keepsWork: task.executable === work };
  },
);
