import {
  type FeatureName,
  FeatureStage,
  FunctionTool,
  getFeatureConfig,
  isFeatureEnabled,
  LlmAgent,
  overrideFeatureEnabled,
  registerFeature,
  withTemporaryFeatureOverride,
} from '@google/adk';
import { z } from 'zod';
import { withVariables } from './support/variables.ts';

async function orRefusal(work: () => object | Promise<object>): Promise<object> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof TypeError) throw error;
    return { refused: true };
  }
}

const declare = new FunctionTool({
  name: 'declare',
  description: 'Declares a feature.',
  parameters: z.object({ name: z.string(), stage: z.enum(['WIP', 'EXPERIMENTAL', 'STABLE']), on: z.boolean() }),
  execute: ({ name, stage, on }) => {
    registerFeature(name as FeatureName, { stage: FeatureStage[stage], defaultOn: on });
    return { stage: getFeatureConfig(name as FeatureName)?.stage };
  },
});

const override = new FunctionTool({
  name: 'override',
  description: 'Forces a feature on or off, or lets it go.',
  parameters: z.object({ name: z.string(), to: z.enum(['on', 'off', 'free']) }),
  execute: ({ name, to }) =>
    orRefusal(() => {
      overrideFeatureEnabled(name as FeatureName, to === 'free' ? undefined : to === 'on');
      return { done: true };
    }),
});

const check = new FunctionTool({
  name: 'check',
  description: 'Says whether a feature is on under these variables.',
  parameters: z.object({ name: z.string(), env: z.record(z.string(), z.string()) }),
  execute: ({ name, env }) =>
    orRefusal(() => ({ on: withVariables(env, () => isFeatureEnabled(name as FeatureName)) })),
});

const tryOut = new FunctionTool({
  name: 'try_out',
  description: 'Forces a feature for a moment.',
  parameters: z.object({ name: z.string(), on: z.boolean() }),
  execute: async ({ name, on }) => {
    const feature = name as FeatureName;
    let ran = false;
    const result = await orRefusal(async () => {
      const during = await withTemporaryFeatureOverride(feature, on, () => {
        ran = true;
        return isFeatureEnabled(feature);
      });
      return { during, after: isFeatureEnabled(feature) };
    });
    return { ...result, ran };
  },
});

export const rootAgent = new LlmAgent({
  name: 'keeper',
  model: 'gemini-2.5-flash',
  instruction: 'Mind the switches.',
  tools: [declare, override, check, tryOut],
});
