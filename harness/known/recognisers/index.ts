import type { Recogniser } from '../recogniser.ts';
import { a2aContentCarrier } from './a2a-content-carrier.ts';
import { a2aPauseNotFinal } from './a2a-pause-not-final.ts';
import { agentNodeIdentity } from './agent-node-identity.ts';
import { agentNodeInput } from './agent-node-input.ts';
import { confirmationPause } from './confirmation-pause.ts';
import { listResultKey } from './list-result-key.ts';
import { loneAgentIdentity } from './lone-agent-identity.ts';
import { mcpIsError } from './mcp-is-error.ts';
import { nodeRunNumbers } from './node-run-numbers.ts';
import { partialFunctionCalls } from './partial-function-calls.ts';
import { remoteSkipSummarization } from './remote-skip-summarization.ts';
import { resumeInvocation } from './resume-invocation.ts';
import { streamingEmptyEvent } from './streaming-empty-event.ts';
import { transferSignature } from './transfer-signature.ts';
import { workflowAuthorship } from './workflow-authorship.ts';
import { workflowPauseEvents } from './workflow-pause-events.ts';

/** Applied in this order. Each needs an entry with its id in known-differences.yaml. */
export const RECOGNISERS: Recogniser[] = [
  a2aContentCarrier,
  a2aPauseNotFinal,
  streamingEmptyEvent,
  partialFunctionCalls,
  resumeInvocation,
  transferSignature,
  listResultKey,
  mcpIsError,
  confirmationPause,
  workflowPauseEvents,
  agentNodeInput,
  workflowAuthorship,
  nodeRunNumbers,
  agentNodeIdentity,
  loneAgentIdentity,
  remoteSkipSummarization,
];
