import type { Recogniser } from '../recogniser.ts';
import { agentNodeIdentity } from './agent-node-identity.ts';
import { agentNodeInput } from './agent-node-input.ts';
import { confirmationPause } from './confirmation-pause.ts';
import { listResultKey } from './list-result-key.ts';
import { loneAgentIdentity } from './lone-agent-identity.ts';
import { nodeRunNumbers } from './node-run-numbers.ts';
import { remoteSkipSummarization } from './remote-skip-summarization.ts';
import { transferSignature } from './transfer-signature.ts';
import { workflowAuthorship } from './workflow-authorship.ts';
import { workflowPauseEvents } from './workflow-pause-events.ts';

/** Applied in this order. Each needs an entry with its id in known-differences.yaml. */
export const RECOGNISERS: Recogniser[] = [
  transferSignature,
  listResultKey,
  confirmationPause,
  workflowPauseEvents,
  agentNodeInput,
  workflowAuthorship,
  nodeRunNumbers,
  agentNodeIdentity,
  loneAgentIdentity,
  remoteSkipSummarization,
];
