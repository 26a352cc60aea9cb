import type { Recogniser } from '../recogniser.ts';
import { a2aContentCarrier } from './a2a-content-carrier.ts';
import { a2aPauseNotFinal } from './a2a-pause-not-final.ts';
import { agentNodeIdentity } from './agent-node-identity.ts';
import { agentNodeInput } from './agent-node-input.ts';
import { artifactListPlacement } from './artifact-list-placement.ts';
import { confirmationPause } from './confirmation-pause.ts';
import { listResultKey } from './list-result-key.ts';
import { loadMemoryResult } from './load-memory-result.ts';
import { loneAgentIdentity } from './lone-agent-identity.ts';
import { mcpIsError } from './mcp-is-error.ts';
import { nodeRunNumbers } from './node-run-numbers.ts';
import { optionalNullable } from './optional-nullable.ts';
import { parallelWorkerNumbering } from './parallel-worker-numbering.ts';
import { partialFunctionCalls } from './partial-function-calls.ts';
import { remoteSkipSummarization } from './remote-skip-summarization.ts';
import { resumeInvocation } from './resume-invocation.ts';
import { stateInInstruction } from './state-in-instruction.ts';
import { streamingEmptyEvent } from './streaming-empty-event.ts';
import { structuredAnswerSteps } from './structured-answer-steps.ts';
import { transferSignature } from './transfer-signature.ts';
import { voidResult } from './void-result.ts';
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
  parallelWorkerNumbering,
  agentNodeInput,
  workflowAuthorship,
  nodeRunNumbers,
  agentNodeIdentity,
  loneAgentIdentity,
  remoteSkipSummarization,
  structuredAnswerSteps,
  loadMemoryResult,
  artifactListPlacement,
  optionalNullable,
  voidResult,
  stateInInstruction,
];
