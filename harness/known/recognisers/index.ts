import type { Recogniser } from '../recogniser.ts';
import { a2aContentCarrier } from './a2a-content-carrier.ts';
import { a2aFailureText } from './a2a-failure-text.ts';
import { a2aPauseNotFinal } from './a2a-pause-not-final.ts';
import { agentNodeIdentity } from './agent-node-identity.ts';
import { agentNodeInput } from './agent-node-input.ts';
import { answerBranch } from './answer-branch.ts';
import { artifactEventSplit } from './artifact-event-split.ts';
import { artifactListPlacement } from './artifact-list-placement.ts';
import { confirmationPause } from './confirmation-pause.ts';
import { exitLoopResult } from './exit-loop-result.ts';
import { finishTaskSkipSummarization } from './finish-task-skip-summarization.ts';
import { listResultKey } from './list-result-key.ts';
import { loadMemoryResult } from './load-memory-result.ts';
import { loneAgentIdentity } from './lone-agent-identity.ts';
import { mapValueSchema } from './map-value-schema.ts';
import { mcpIsError } from './mcp-is-error.ts';
import { nodeErrorCode } from './node-error-code.ts';
import { nodeRunNumbers } from './node-run-numbers.ts';
import { nodeToolLongRunning } from './node-tool-long-running.ts';
import { nodeToolPath } from './node-tool-path.ts';
import { nodeToolResponseSchema } from './node-tool-response-schema.ts';
import { optionalNullable } from './optional-nullable.ts';
import { outputKeyAccumulates } from './output-key-accumulates.ts';
import { outputKeyKeepsThoughts } from './output-key-keeps-thoughts.ts';
import { parallelWorkerNumbering } from './parallel-worker-numbering.ts';
import { partialFunctionCalls } from './partial-function-calls.ts';
import { pauseSchemaClosed } from './pause-schema-closed.ts';
import { peerFailureShape } from './peer-failure-shape.ts';
import { remoteSkipSummarization } from './remote-skip-summarization.ts';
import { resumeInvocation } from './resume-invocation.ts';
import { stateInInstruction } from './state-in-instruction.ts';
import { streamingEmptyEvent } from './streaming-empty-event.ts';
import { streamingExtraRequest } from './streaming-extra-request.ts';
import { streamingPeerStateLost } from './streaming-peer-state-lost.ts';
import { streamingRepeatsWrites } from './streaming-repeats-writes.ts';
import { structuredAnswerSteps } from './structured-answer-steps.ts';
import { transferSignature } from './transfer-signature.ts';
import { voidResult } from './void-result.ts';
import { workflowAuthorship } from './workflow-authorship.ts';
import { workflowPauseEvents } from './workflow-pause-events.ts';

/** Applied in this order. Each needs an entry with its id in known-differences.yaml. */
export const RECOGNISERS: Recogniser[] = [
  a2aContentCarrier,
  a2aPauseNotFinal,
  artifactEventSplit,
  streamingExtraRequest,
  streamingRepeatsWrites,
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
  nodeToolPath,
  nodeRunNumbers,
  agentNodeIdentity,
  loneAgentIdentity,
  remoteSkipSummarization,
  structuredAnswerSteps,
  loadMemoryResult,
  artifactListPlacement,
  optionalNullable,
  voidResult,
  outputKeyAccumulates,
  outputKeyKeepsThoughts,
  stateInInstruction,
  mapValueSchema,
  pauseSchemaClosed,
  exitLoopResult,
  finishTaskSkipSummarization,
  streamingPeerStateLost,
  peerFailureShape,
  nodeToolLongRunning,
  nodeToolResponseSchema,
  answerBranch,
  nodeErrorCode,
  a2aFailureText,
];
