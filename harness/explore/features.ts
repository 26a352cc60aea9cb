import type { Dice } from './dice.ts';

/**
 * How often each feature is drawn. Pauses bring out the most, and so weigh most. What sets off a known cause that ends
 * the comparison weighs least, since it hides whatever comes after it.
 */
const WEIGHTS = {
  subAgents: 6,
  sequence: 4,
  parallel: 4,
  loop: 4,
  agentTools: 5,
  workflow: 6,
  nodeTools: 2,
  routes: 3,
  joins: 3,
  cycles: 2,
  retries: 3,
  questions: 4,
  launchedNodes: 2,
  parallelWorkers: 2,
  modes: 1,

  resultShapes: 5,
  state: 8,
  stateScopes: 5,
  artifacts: 4,
  escalation: 3,
  toolTransfers: 3,
  skippedSummaries: 3,
  exceptions: 1,
  longRunning: 5,
  gates: 6,
  confirmationInTool: 2,
  credentials: 3,

  agentCallbacks: 4,
  modelCallbacks: 4,
  toolCallbacks: 4,
  plugin: 4,
  handledErrors: 2,
  outputKeys: 5,
  outputSchemas: 2,
  inputSchemas: 2,
  historyOptions: 3,
  transferOptions: 4,
  templates: 5,
  computedInstructions: 2,
  globalInstruction: 2,
  generationSettings: 1,
  resumable: 2,
  callBudget: 1,

  thoughts: 3,
  signatures: 1,
  remarks: 3,
  parallelCalls: 7,
  chunks: 3,
  modelErrors: 1,
  cutAnswers: 1,
  otherWords: 3,
};

export type Feature = keyof typeof WEIGHTS;
export type Features = ReadonlySet<Feature>;

/** Features that show little without another. */
const NEEDS: Partial<Record<Feature, Feature>> = {
  transferOptions: 'subAgents',
  toolTransfers: 'subAgents',
  inputSchemas: 'agentTools',
  globalInstruction: 'subAgents',
  callBudget: 'subAgents',
  escalation: 'loop',
  computedInstructions: 'templates',
  outputSchemas: 'outputKeys',
};

/** Scenarios with fewer features find almost nothing, and those with more end at the first known cause. */
export function drawFeatures(dice: Dice): Features {
  const features = new Set<Feature>();
  for (const count = dice.between(6, 12); features.size < count; ) {
    const feature = dice.weighted(WEIGHTS);
    features.add(feature).add(NEEDS[feature] ?? feature);
  }
  return features;
}
