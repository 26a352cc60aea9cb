// For a finding whose entry does not say, harm and topic are told from what differs.
import type { Difference, DimensionName } from '../compare/difference.ts';
import type { Harm } from '../core/known-entry.ts';

const HIGH: DimensionName[] = [
  'outcome',
  'confirmations',
  'state',
  'artifacts',
  'errors',
  'service-requests',
  'tables',
];

export function harmOf({ dimension, kind }: Difference): Harm {
  if (kind === 'grouping' || dimension === 'other') return 'low';
  return HIGH.includes(dimension) || kind === 'result' ? 'high' : 'medium';
}

const TOPICS: Partial<Record<DimensionName, string>> = {
  outcome: 'errors',
  'tool-calls': 'tools',
  'service-requests': 'tools',
  'tool-results': 'tools',
  'task-states': 'a2a',
  workflow: 'workflows',
  'model-requests': 'prompts',
};
const OWN_TOPIC: DimensionName[] = ['transfers', 'confirmations', 'widgets', 'state', 'artifacts', 'errors'];

export const topicOf = ({ dimension }: Difference): string =>
  TOPICS[dimension] ?? (OWN_TOPIC.includes(dimension) ? dimension : 'sessions');
