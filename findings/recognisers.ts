import type { Recogniser } from '../harness/known/recogniser.ts';
import { recogniser as a2aContentCarrier } from './a2a-content-carrier/detector.ts';
import { recogniser as a2aEmptyDataPart } from './a2a-empty-data-part/detector.ts';
import { recogniser as a2aErrorWithoutMessage } from './a2a-error-without-message/detector.ts';
import { recogniser as a2aFailureText } from './a2a-failure-text/detector.ts';
import { recogniser as a2aFileNameDropped } from './a2a-file-name-dropped/detector.ts';
import { recogniser as a2aPauseNotFinal } from './a2a-pause-not-final/detector.ts';
import { recogniser as a2aPendingCallRepeated } from './a2a-pending-call-repeated/detector.ts';
import { recogniser as a2aRefusalMessage } from './a2a-refusal-message/detector.ts';
import { recogniser as a2aStatusListsPendingCalls } from './a2a-status-lists-pending-calls/detector.ts';
import { recogniser as agentNodeIdentity } from './agent-node-identity/detector.ts';
import { recogniser as agentNodeInput } from './agent-node-input/detector.ts';
import { recogniser as answerBranch } from './answer-branch/detector.ts';
import { recogniser as artifactEventSplit } from './artifact-event-split/detector.ts';
import { recogniser as artifactListPlacement } from './artifact-list-placement/detector.ts';
import { recogniser as booleanNodeInput } from './boolean-node-input/detector.ts';
import { recogniser as callbackEditsArguments } from './callback-edits-arguments/detector.ts';
import { recogniser as codeFormatInstruction } from './code-format-instruction/detector.ts';
import { recogniser as confirmationPause } from './confirmation-pause/detector.ts';
import { recogniser as credentialArgumentNames } from './credential-argument-names/detector.ts';
import { recogniser as credentialSecretsServed } from './credential-secrets-served/detector.ts';
import { recogniser as databaseLayout } from './database-layout/detector.ts';
import { recogniser as databaseReordersPause } from './database-reorders-pause/detector.ts';
import { recogniser as defaultModel } from './default-model/detector.ts';
import { recogniser as documentedArguments } from './documented-arguments/detector.ts';
import { recogniser as emptyArtifactNote } from './empty-artifact-note/detector.ts';
import { recogniser as escapedPlaceholderFilled } from './escaped-placeholder-filled/detector.ts';
import { recogniser as exampleSpelling } from './example-spelling/detector.ts';
import { recogniser as exitLoopResult } from './exit-loop-result/detector.ts';
import { recogniser as finishTaskSkipSummarization } from './finish-task-skip-summarization/detector.ts';
import { recogniser as interactionsCallResent } from './interactions-call-resent/detector.ts';
import { recogniser as joinOmitsSilentNode } from './join-omits-silent-node/detector.ts';
import { recogniser as lastAnswerSavedAsOutput } from './last-answer-saved-as-output/detector.ts';
import { recogniser as listResultKey } from './list-result-key/detector.ts';
import { recogniser as listedSessionsLackState } from './listed-sessions-lack-state/detector.ts';
import { recogniser as loadMemoryResult } from './load-memory-result/detector.ts';
import { recogniser as loneAgentIdentity } from './lone-agent-identity/detector.ts';
import { recogniser as mapValueSchema } from './map-value-schema/detector.ts';
import { recogniser as mcpIsError } from './mcp-is-error/detector.ts';
import { recogniser as mcpResourceListPlacement } from './mcp-resource-list-placement/detector.ts';
import { recogniser as mcpSchemaReduced } from './mcp-schema-reduced/detector.ts';
import { recogniser as mcpToolOrder } from './mcp-tool-order/detector.ts';
import { recogniser as memoryEntryShape } from './memory-entry-shape/detector.ts';
import { recogniser as missingKeyUnrecorded } from './missing-key-unrecorded/detector.ts';
import { recogniser as nodeErrorBranch } from './node-error-branch/detector.ts';
import { recogniser as nodeErrorCode } from './node-error-code/detector.ts';
import { recogniser as nodeKeyPrompt } from './node-key-prompt/detector.ts';
import { recogniser as nodeRunNumbers } from './node-run-numbers/detector.ts';
import { recogniser as nodeToolLongRunning } from './node-tool-long-running/detector.ts';
import { recogniser as nodeToolPath } from './node-tool-path/detector.ts';
import { recogniser as nodeToolResponseSchema } from './node-tool-response-schema/detector.ts';
import { recogniser as nodeTransferInstruction } from './node-transfer-instruction/detector.ts';
import { recogniser as nullInInstruction } from './null-in-instruction/detector.ts';
import { recogniser as oauthRequestShape } from './oauth-request-shape/detector.ts';
import { recogniser as openapiCredentialKey } from './openapi-credential-key/detector.ts';
import { recogniser as openapiDeclarations } from './openapi-declarations/detector.ts';
import { recogniser as openapiTextReply } from './openapi-text-reply/detector.ts';
import { recogniser as optionalNullable } from './optional-nullable/detector.ts';
import { recogniser as outputKeyAccumulates } from './output-key-accumulates/detector.ts';
import { recogniser as outputKeyKeepsThoughts } from './output-key-keeps-thoughts/detector.ts';
import { recogniser as parallelWorkerNumbering } from './parallel-worker-numbering/detector.ts';
import { recogniser as partialFunctionCalls } from './partial-function-calls/detector.ts';
import { recogniser as pauseSchemaClosed } from './pause-schema-closed/detector.ts';
import { recogniser as peerFailureShape } from './peer-failure-shape/detector.ts';
import { recogniser as peerQuotesUnmarked } from './peer-quotes-unmarked/detector.ts';
import { recogniser as peerToldSessionIds } from './peer-told-session-ids/detector.ts';
import { recogniser as preloadedMemoryPlacement } from './preloaded-memory-placement/detector.ts';
import { recogniser as remarkLostAtStructuredAnswer } from './remark-lost-at-structured-answer/detector.ts';
import { recogniser as remoteSkipSummarization } from './remote-skip-summarization/detector.ts';
import { recogniser as resumableCheckpoints } from './resumable-checkpoints/detector.ts';
import { recogniser as resumeInvocation } from './resume-invocation/detector.ts';
import { recogniser as routeErrorBody } from './route-error-body/detector.ts';
import { recogniser as routeStatusCodes } from './route-status-codes/detector.ts';
import { recogniser as securityPluginAdditions } from './security-plugin-additions/detector.ts';
import { recogniser as sessionListShape } from './session-list-shape/detector.ts';
import { recogniser as sessionTimeUnit } from './session-time-unit/detector.ts';
import { recogniser as skillArgumentErrors } from './skill-argument-errors/detector.ts';
import { recogniser as skillArgumentNames } from './skill-argument-names/detector.ts';
import { recogniser as skillFilesSentWhole } from './skill-files-sent-whole/detector.ts';
import { recogniser as skillInstructionMissing } from './skill-instruction-missing/detector.ts';
import { recogniser as skillResultShape } from './skill-result-shape/detector.ts';
import { recogniser as skillScriptToolOffered } from './skill-script-tool-offered/detector.ts';
import { recogniser as stateInInstruction } from './state-in-instruction/detector.ts';
import { recogniser as stateSchemaWording } from './state-schema-wording/detector.ts';
import { recogniser as storedAuthSchemeRenamed } from './stored-auth-scheme-renamed/detector.ts';
import { recogniser as streamedErrorSavedTwice } from './streamed-error-saved-twice/detector.ts';
import { recogniser as streamedTextMovedFirst } from './streamed-text-moved-first/detector.ts';
import { recogniser as streamedTextSignatureLost } from './streamed-text-signature-lost/detector.ts';
import { recogniser as streamingEmptyEvent } from './streaming-empty-event/detector.ts';
import { recogniser as streamingExtraRequest } from './streaming-extra-request/detector.ts';
import { recogniser as streamingPeerStateLost } from './streaming-peer-state-lost/detector.ts';
import { recogniser as streamingRepeatsWrites } from './streaming-repeats-writes/detector.ts';
import { recogniser as structuredAnswerSteps } from './structured-answer-steps/detector.ts';
import { recogniser as summariserTranscriptLayout } from './summariser-transcript-layout/detector.ts';
import { recogniser as summaryEvent } from './summary-event/detector.ts';
import { recogniser as summarySpeaker } from './summary-speaker/detector.ts';
import { recogniser as taskToldToSetResponse } from './task-told-to-set-response/detector.ts';
import { recogniser as toolNodeResult } from './tool-node-result/detector.ts';
import { recogniser as transferSignature } from './transfer-signature/detector.ts';
import { recogniser as voidResult } from './void-result/detector.ts';
import { recogniser as workflowAuthorship } from './workflow-authorship/detector.ts';
import { recogniser as workflowPauseEvents } from './workflow-pause-events/detector.ts';

/** First, so that what clients were sent lines up, and later edits can be carried over to it. */
const TRANSPORT = {
  'a2a-content-carrier': a2aContentCarrier,
  'a2a-pause-not-final': a2aPauseNotFinal,
  'artifact-event-split': artifactEventSplit,
  'route-error-body': routeErrorBody,
  'route-status-codes': routeStatusCodes,
  'session-list-shape': sessionListShape,
  'listed-sessions-lack-state': listedSessionsLackState,
  'session-time-unit': sessionTimeUnit,
  'database-reorders-pause': databaseReordersPause,
  'a2a-pending-call-repeated': a2aPendingCallRepeated,
  'resumable-checkpoints': resumableCheckpoints,
  'a2a-status-lists-pending-calls': a2aStatusListsPendingCalls,
};

/** In this order, because the first two read the closing events that the third takes away. */
const STREAMING = {
  'streaming-extra-request': streamingExtraRequest,
  'streaming-repeats-writes': streamingRepeatsWrites,
  'streaming-empty-event': streamingEmptyEvent,
  'partial-function-calls': partialFunctionCalls,
};

/** The shape of calls, pauses and workflows, after which the steps of the two sides pair up. */
const STRUCTURE = {
  'resume-invocation': resumeInvocation,
  'transfer-signature': transferSignature,
  'list-result-key': listResultKey,
  'mcp-is-error': mcpIsError,
  'confirmation-pause': confirmationPause,
  'workflow-pause-events': workflowPauseEvents,
  'parallel-worker-numbering': parallelWorkerNumbering,
  'agent-node-input': agentNodeInput,
  'node-error-branch': nodeErrorBranch,
  'workflow-authorship': workflowAuthorship,
  'tool-node-result': toolNodeResult,
  'node-tool-path': nodeToolPath,
  'node-run-numbers': nodeRunNumbers,
  'remark-lost-at-structured-answer': remarkLostAtStructuredAnswer,
};

/** In this order, because the others find summaries in the shape that the first gives them. */
const COMPACTION = {
  'summary-event': summaryEvent,
  'summary-speaker': summarySpeaker,
  'summariser-transcript-layout': summariserTranscriptLayout,
};

/** What differs between steps and requests that are already paired. */
const DETAILS = {
  'agent-node-identity': agentNodeIdentity,
  'lone-agent-identity': loneAgentIdentity,
  'remote-skip-summarization': remoteSkipSummarization,
  'structured-answer-steps': structuredAnswerSteps,
  'load-memory-result': loadMemoryResult,
  'artifact-list-placement': artifactListPlacement,
  'documented-arguments': documentedArguments,
  'optional-nullable': optionalNullable,
  'void-result': voidResult,
  'output-key-keeps-thoughts': outputKeyKeepsThoughts,
  'output-key-accumulates': outputKeyAccumulates,
  'example-spelling': exampleSpelling,
  'escaped-placeholder-filled': escapedPlaceholderFilled,
  'null-in-instruction': nullInInstruction,
  'state-in-instruction': stateInInstruction,
  'map-value-schema': mapValueSchema,
  'pause-schema-closed': pauseSchemaClosed,
  'exit-loop-result': exitLoopResult,
  'finish-task-skip-summarization': finishTaskSkipSummarization,
  'streaming-peer-state-lost': streamingPeerStateLost,
  'peer-failure-shape': peerFailureShape,
  'node-tool-long-running': nodeToolLongRunning,
  'node-tool-response-schema': nodeToolResponseSchema,
  'node-key-prompt': nodeKeyPrompt,
  'answer-branch': answerBranch,
  'state-schema-wording': stateSchemaWording,
  'node-error-code': nodeErrorCode,
  'a2a-failure-text': a2aFailureText,
  'streamed-text-moved-first': streamedTextMovedFirst,
  'callback-edits-arguments': callbackEditsArguments,
  'credential-argument-names': credentialArgumentNames,
  'peer-told-session-ids': peerToldSessionIds,
  'default-model': defaultModel,
  'interactions-call-resent': interactionsCallResent,
  'database-layout': databaseLayout,
  'a2a-file-name-dropped': a2aFileNameDropped,
  'credential-secrets-served': credentialSecretsServed,
  'oauth-request-shape': oauthRequestShape,
  'openapi-text-reply': openapiTextReply,
  'openapi-declarations': openapiDeclarations,
  'openapi-credential-key': openapiCredentialKey,
  'skill-instruction-missing': skillInstructionMissing,
  'skill-argument-names': skillArgumentNames,
  'skill-result-shape': skillResultShape,
  'skill-files-sent-whole': skillFilesSentWhole,
  'skill-script-tool-offered': skillScriptToolOffered,
  'security-plugin-additions': securityPluginAdditions,
  'memory-entry-shape': memoryEntryShape,
  'preloaded-memory-placement': preloadedMemoryPlacement,
  'skill-argument-errors': skillArgumentErrors,
  'missing-key-unrecorded': missingKeyUnrecorded,
  'mcp-schema-reduced': mcpSchemaReduced,
  'mcp-tool-order': mcpToolOrder,
  'a2a-refusal-message': a2aRefusalMessage,
  'peer-quotes-unmarked': peerQuotesUnmarked,
  'mcp-resource-list-placement': mcpResourceListPlacement,
  'code-format-instruction': codeFormatInstruction,
  'empty-artifact-note': emptyArtifactNote,
  'a2a-error-without-message': a2aErrorWithoutMessage,
  'a2a-empty-data-part': a2aEmptyDataPart,
  'task-told-to-set-response': taskToldToSetResponse,
  'node-transfer-instruction': nodeTransferInstruction,
  'last-answer-saved-as-output': lastAnswerSavedAsOutput,
  'streamed-error-saved-twice': streamedErrorSavedTwice,
  'streamed-text-signature-lost': streamedTextSignatureLost,
  'boolean-node-input': booleanNodeInput,
  'stored-auth-scheme-renamed': storedAuthSchemeRenamed,
  'join-omits-silent-node': joinOmitsSilentNode,
};

/** By the id of their finding, in the order in which they are applied. */
export const RECOGNISERS: [string, Recogniser][] = Object.entries({
  ...TRANSPORT,
  ...STREAMING,
  ...STRUCTURE,
  ...COMPACTION,
  ...DETAILS,
});
