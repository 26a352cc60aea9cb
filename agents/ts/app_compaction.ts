import { App, BasePlugin, type Context, LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

class Doorbook extends BasePlugin {
  override async beforeModelCallback({ callbackContext: { state } }: { callbackContext: Context }): Promise<undefined> {
    state.set('visits', (state.get<number>('visits') ?? 0) + 1);
  }
}

const options = {
  name: 'app_compaction',
  rootAgent: new LlmAgent({ name: 'steward', model: 'gemini-2.5-flash', instruction: 'Look after the members.' }),
  plugins: [new Doorbook('doorbook')],
  eventsCompactionConfig: { compactionInterval: 2, overlapSize: 0 },
  contextCacheConfig: { minTokens: 4096 },
};

export const app = new App(options);
feature(app, 'eventsCompactionConfig');
