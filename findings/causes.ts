import type { Cause } from '../harness/known/cause.ts';
import { cause as a2aApprovalIgnored } from './a2a-approval-ignored/detector.ts';
import { cause as a2aDataPartForm } from './a2a-data-part-form/detector.ts';
import { cause as a2aFileReferenceDropped } from './a2a-file-reference-dropped/detector.ts';
import { cause as a2aLastPauseSetsState } from './a2a-last-pause-sets-state/detector.ts';
import { cause as a2aNoAuthRequired } from './a2a-no-auth-required/detector.ts';
import { cause as a2aRecoveredError } from './a2a-recovered-error/detector.ts';
import { cause as a2aTextResumesWaitingTask } from './a2a-text-resumes-waiting-task/detector.ts';
import { cause as a2aWaitingTaskAdmission } from './a2a-waiting-task-admission/detector.ts';
import { cause as a2aWidgetInMetadata } from './a2a-widget-in-metadata/detector.ts';
import { cause as afterAgentAfterTransfer } from './after-agent-after-transfer/detector.ts';
import { cause as afterAgentAnswerFailsNode } from './after-agent-answer-fails-node/detector.ts';
import { cause as afterAgentAtPause } from './after-agent-at-pause/detector.ts';
import { cause as agUiLastApprovalOnly } from './ag-ui-last-approval-only/detector.ts';
import { cause as agentNodeInput } from './agent-node-input/detector.ts';
import { cause as agentNodeInputDisplaced } from './agent-node-input-displaced/detector.ts';
import { cause as agentToolAnswerLost } from './agent-tool-answer-lost/detector.ts';
import { cause as agentToolAnswerUnparsed } from './agent-tool-answer-unparsed/detector.ts';
import { cause as agentToolDropsRunConfig } from './agent-tool-drops-run-config/detector.ts';
import { cause as agentToolInvalidAnswer } from './agent-tool-invalid-answer/detector.ts';
import { cause as agentToolMissesTempState } from './agent-tool-misses-temp-state/detector.ts';
import { cause as agentToolPauseResult } from './agent-tool-pause-result/detector.ts';
import { cause as agentToolRemembers } from './agent-tool-remembers/detector.ts';
import { cause as agentToolSkipIgnored } from './agent-tool-skip-ignored/detector.ts';
import { cause as agentToolSkipsPlugins } from './agent-tool-skips-plugins/detector.ts';
import { cause as anchoredCompactorSumsPrompts } from './anchored-compactor-sums-prompts/detector.ts';
import { cause as answerFailsOtherBranch } from './answer-fails-other-branch/detector.ts';
import { cause as answerGoesToTransferTarget } from './answer-goes-to-transfer-target/detector.ts';
import { cause as answerHiddenFromOtherAgents } from './answer-hidden-from-other-agents/detector.ts';
import { cause as answerLostAfterReturn } from './answer-lost-after-return/detector.ts';
import { cause as answerRestartsTree } from './answer-restarts-tree/detector.ts';
import { cause as answeredNodeLosesBranch } from './answered-node-loses-branch/detector.ts';
import { cause as answeredNodeRunsAgain } from './answered-node-runs-again/detector.ts';
import { cause as answeredWorkflowNeverRestarts } from './answered-workflow-never-restarts/detector.ts';
import { cause as answersToTwoRepliesRefused } from './answers-to-two-replies-refused/detector.ts';
import { cause as answersToTwoTurnsRefused } from './answers-to-two-turns-refused/detector.ts';
import { cause as appDroppedUnderReplay } from './app-dropped-under-replay/detector.ts';
import { cause as appNameNotServed } from './app-name-not-served/detector.ts';
import { cause as approvalAsText } from './approval-as-text/detector.ts';
import { cause as approvalIgnoredInAgentNode } from './approval-ignored-in-agent-node/detector.ts';
import { cause as approvalLostUnderParallel } from './approval-lost-under-parallel/detector.ts';
import { cause as argumentTypesUnchecked } from './argument-types-unchecked/detector.ts';
import { cause as batchStateNotMerged } from './batch-state-not-merged/detector.ts';
import { cause as blankAnswer } from './blank-answer/detector.ts';
import { cause as builtInToolRefusesModel } from './built-in-tool-refuses-model/detector.ts';
import { cause as callInUserMessage } from './call-in-user-message/detector.ts';
import { cause as callLimitEndsQuietly } from './call-limit-ends-quietly/detector.ts';
import { cause as callbackAnswerNotInOutputKey } from './callback-answer-not-in-output-key/detector.ts';
import { cause as callbackArtifactUnrecorded } from './callback-artifact-unrecorded/detector.ts';
import { cause as callbackEditsArguments } from './callback-edits-arguments/detector.ts';
import { cause as codeBlockNotRun } from './code-block-not-run/detector.ts';
import { cause as compactionAfterTurn } from './compaction-after-turn/detector.ts';
import { cause as compactionThresholdCount } from './compaction-threshold-count/detector.ts';
import { cause as confirmationLostAtTransfer } from './confirmation-lost-at-transfer/detector.ts';
import { cause as credentialAskedForEachCall } from './credential-asked-for-each-call/detector.ts';
import { cause as credentialIgnoredInAgentNode } from './credential-ignored-in-agent-node/detector.ts';
import { cause as credentialPauseResumesSender } from './credential-pause-resumes-sender/detector.ts';
import { cause as credentialSecretsServed } from './credential-secrets-served/detector.ts';
import { cause as cutAnswerFailsNode } from './cut-answer-fails-node/detector.ts';
import { cause as dataFileResultLost } from './data-file-result-lost/detector.ts';
import { cause as databaseDropsTempState } from './database-drops-temp-state/detector.ts';
import { cause as databaseReordersPause } from './database-reorders-pause/detector.ts';
import { cause as databaseTablesAltered } from './database-tables-altered/detector.ts';
import { cause as decisionsOnOtherBranchesLost } from './decisions-on-other-branches-lost/detector.ts';
import { cause as defaultModel } from './default-model/detector.ts';
import { cause as dynamicNodeError } from './dynamic-node-error/detector.ts';
import { cause as earlyExitSkipsAfterRun } from './early-exit-skips-after-run/detector.ts';
import { cause as earlyExitSkipsEventHook } from './early-exit-skips-event-hook/detector.ts';
import { cause as emptyAnswerAfterReturnAsksAgain } from './empty-answer-after-return-asks-again/detector.ts';
import { cause as emptyInterimResult } from './empty-interim-result/detector.ts';
import { cause as emptyReply } from './empty-reply/detector.ts';
import { cause as emptyTextHidesCall } from './empty-text-hides-call/detector.ts';
import { cause as escalationEndsParallel } from './escalation-ends-parallel/detector.ts';
import { cause as escapedPlaceholderFilled } from './escaped-placeholder-filled/detector.ts';
import { cause as exampleObjectLost } from './example-object-lost/detector.ts';
import { cause as failedNodeWriteLost } from './failed-node-write-lost/detector.ts';
import { cause as failureStopsBranches } from './failure-stops-branches/detector.ts';
import { cause as gatedToolNodeNeverPauses } from './gated-tool-node-never-pauses/detector.ts';
import { cause as handedOverArtifactsUnseen } from './handed-over-artifacts-unseen/detector.ts';
import { cause as handedOverWorkflowRestarts } from './handed-over-workflow-restarts/detector.ts';
import { cause as inToolConfirmationContinues } from './in-tool-confirmation-continues/detector.ts';
import { cause as inToolConfirmationRefused } from './in-tool-confirmation-refused/detector.ts';
import { cause as inlineFilesSentRaw } from './inline-files-sent-raw/detector.ts';
import { cause as innerFanOutSharesBranch } from './inner-fan-out-shares-branch/detector.ts';
import { cause as innerWorkflowRunsOnce } from './inner-workflow-runs-once/detector.ts';
import { cause as inputToolAnswerHidden } from './input-tool-answer-hidden/detector.ts';
import { cause as instructionMissesApprovedWrite } from './instruction-misses-approved-write/detector.ts';
import { cause as interactionsBrokenArguments } from './interactions-broken-arguments/detector.ts';
import { cause as interactionsCallSignature } from './interactions-call-signature/detector.ts';
import { cause as interactionsCodeLost } from './interactions-code-lost/detector.ts';
import { cause as interactionsFailureReason } from './interactions-failure-reason/detector.ts';
import { cause as interactionsSettingsDiffer } from './interactions-settings-differ/detector.ts';
import { cause as interactionsStreamRepeats } from './interactions-stream-repeats/detector.ts';
import { cause as invalidOutputSaved } from './invalid-output-saved/detector.ts';
import { cause as jointAnswersShownTwice } from './joint-answers-shown-twice/detector.ts';
import { cause as lastBranchBeginsTurn } from './last-branch-begins-turn/detector.ts';
import { cause as lastResultKeepsTurn } from './last-result-keeps-turn/detector.ts';
import { cause as lateResultsOrder } from './late-results-order/detector.ts';
import { cause as laterAnswersOfNodeLost } from './later-answers-of-node-lost/detector.ts';
import { cause as launchedQuestionReusesAnswer } from './launched-question-reuses-answer/detector.ts';
import { cause as longCallRestartsWorkflow } from './long-call-restarts-workflow/detector.ts';
import { cause as longCallSentUnanswered } from './long-call-sent-unanswered/detector.ts';
import { cause as longRunningErrorSwallowed } from './long-running-error-swallowed/detector.ts';
import { cause as longRunningWriteLost } from './long-running-write-lost/detector.ts';
import { cause as mcpFilterAfterPrefix } from './mcp-filter-after-prefix/detector.ts';
import { cause as memorySearchMissesWords } from './memory-search-misses-words/detector.ts';
import { cause as memorySearchUnranked } from './memory-search-unranked/detector.ts';
import { cause as missingA2aRequestMetadata } from './missing-a2a-request-metadata/detector.ts';
import { cause as missingAppCompaction } from './missing-app-compaction/detector.ts';
import { cause as missingArtifactMetadata } from './missing-artifact-metadata/detector.ts';
import { cause as missingContextCache } from './missing-context-cache/detector.ts';
import { cause as missingDebugLoggingPlugin } from './missing-debug-logging-plugin/detector.ts';
import { cause as missingGroundingPropagation } from './missing-grounding-propagation/detector.ts';
import { cause as missingLogProbabilities } from './missing-log-probabilities/detector.ts';
import { cause as missingMcpWidgets } from './missing-mcp-widgets/detector.ts';
import { cause as missingMultimodalResultsPlugin } from './missing-multimodal-results-plugin/detector.ts';
import { cause as missingPlanners } from './missing-planners/detector.ts';
import { cause as missingReflectAndRetryPlugin } from './missing-reflect-and-retry-plugin/detector.ts';
import { cause as missingSearchWrapping } from './missing-search-wrapping/detector.ts';
import { cause as missingSingleTurnSubAgents } from './missing-single-turn-sub-agents/detector.ts';
import { cause as missingStaticInstruction } from './missing-static-instruction/detector.ts';
import { cause as missingTaskSubAgents } from './missing-task-sub-agents/detector.ts';
import { cause as missingWidgets } from './missing-widgets/detector.ts';
import { cause as modelErrorHookFailsTurn } from './model-error-hook-fails-turn/detector.ts';
import { cause as modelHttpError } from './model-http-error/detector.ts';
import { cause as namedSessionBody } from './named-session-body/detector.ts';
import { cause as noContentsAfterAnswer } from './no-contents-after-answer/detector.ts';
import { cause as noHistoryAfterTransfer } from './no-history-after-transfer/detector.ts';
import { cause as noHistoryShowsEarlierCall } from './no-history-shows-earlier-call/detector.ts';
import { cause as nodeContextNoArtifacts } from './node-context-no-artifacts/detector.ts';
import { cause as nodeCredentialWithheld } from './node-credential-withheld/detector.ts';
import { cause as nodeHistoryShowsOtherNodes } from './node-history-shows-other-nodes/detector.ts';
import { cause as nodeInputError } from './node-input-error/detector.ts';
import { cause as nodeKeyAfterTransfer } from './node-key-after-transfer/detector.ts';
import { cause as nodeTempOutputKeyLost } from './node-temp-output-key-lost/detector.ts';
import { cause as nodeToolAnswerLost } from './node-tool-answer-lost/detector.ts';
import { cause as nodeToolCallLeftOpen } from './node-tool-call-left-open/detector.ts';
import { cause as nodeToolLeavesTaskWaiting } from './node-tool-leaves-task-waiting/detector.ts';
import { cause as nodeToolOutputBreaksSchema } from './node-tool-output-breaks-schema/detector.ts';
import { cause as nodeToolOutrunsSession } from './node-tool-outruns-session/detector.ts';
import { cause as nodeToolPauseAsksModel } from './node-tool-pause-asks-model/detector.ts';
import { cause as nodeToolStallsWorkflow } from './node-tool-stalls-workflow/detector.ts';
import { cause as nodeToolStepsShownToCaller } from './node-tool-steps-shown-to-caller/detector.ts';
import { cause as nodeToolUnderGroupFails } from './node-tool-under-group-fails/detector.ts';
import { cause as nodeWithoutInputHistory } from './node-without-input-history/detector.ts';
import { cause as oauthExchangeThrows } from './oauth-exchange-throws/detector.ts';
import { cause as oauthOtherStateFails } from './oauth-other-state-fails/detector.ts';
import { cause as oauthPrivateEndpointRefused } from './oauth-private-endpoint-refused/detector.ts';
import { cause as oauthTokenAnswerIgnored } from './oauth-token-answer-ignored/detector.ts';
import { cause as oneSidedRoutes } from './one-sided-routes/detector.ts';
import { cause as openCallPausesResumableApp } from './open-call-pauses-resumable-app/detector.ts';
import { cause as openJobHoldsResumedAgent } from './open-job-holds-resumed-agent/detector.ts';
import { cause as openQuestionAskedAgain } from './open-question-asked-again/detector.ts';
import { cause as openapiArgumentNames } from './openapi-argument-names/detector.ts';
import { cause as openapiCookieDropped } from './openapi-cookie-dropped/detector.ts';
import { cause as openapiCookieKey } from './openapi-cookie-key/detector.ts';
import { cause as openapiErrorStatusHidden } from './openapi-error-status-hidden/detector.ts';
import { cause as openapiFreeObjectBody } from './openapi-free-object-body/detector.ts';
import { cause as openapiMultipartFiles } from './openapi-multipart-files/detector.ts';
import { cause as openapiNoSignIn } from './openapi-no-sign-in/detector.ts';
import { cause as openapiOauthTokenNotSent } from './openapi-oauth-token-not-sent/detector.ts';
import { cause as openapiPathUnchecked } from './openapi-path-unchecked/detector.ts';
import { cause as openapiPrivateHostReached } from './openapi-private-host-reached/detector.ts';
import { cause as openapiQueryValues } from './openapi-query-values/detector.ts';
import { cause as openapiRepeatedName } from './openapi-repeated-name/detector.ts';
import { cause as openapiServerVariables } from './openapi-server-variables/detector.ts';
import { cause as openapiUnnamedOperation } from './openapi-unnamed-operation/detector.ts';
import { cause as outputKeyErased } from './output-key-erased/detector.ts';
import { cause as parallelToolAnswerRaces } from './parallel-tool-answer-races/detector.ts';
import { cause as pauseIgnoredBySequence } from './pause-ignored-by-sequence/detector.ts';
import { cause as pausedNodeKeepsInput } from './paused-node-keeps-input/detector.ts';
import { cause as peerCardFailureEndsTurn } from './peer-card-failure-ends-turn/detector.ts';
import { cause as peerChunksLost } from './peer-chunks-lost/detector.ts';
import { cause as peerFileAddressWithheld } from './peer-file-address-withheld/detector.ts';
import { cause as peerInputNewTask } from './peer-input-new-task/detector.ts';
import { cause as peerMessageContextLost } from './peer-message-context-lost/detector.ts';
import { cause as peerMetadataKeys } from './peer-metadata-keys/detector.ts';
import { cause as peerProgressUnsaved } from './peer-progress-unsaved/detector.ts';
import { cause as peerSilentFailure } from './peer-silent-failure/detector.ts';
import { cause as peerSpeaksAsUser } from './peer-speaks-as-user/detector.ts';
import { cause as pendingCallSentUnanswered } from './pending-call-sent-unanswered/detector.ts';
import { cause as pluginAgentHookNeverCalled } from './plugin-agent-hook-never-called/detector.ts';
import { cause as prunedAnswerSentAgain } from './pruned-answer-sent-again/detector.ts';
import { cause as repeatedAnswerRefused } from './repeated-answer-refused/detector.ts';
import { cause as replacedAnswerEndsTurn } from './replaced-answer-ends-turn/detector.ts';
import { cause as replacedChunksSaved } from './replaced-chunks-saved/detector.ts';
import { cause as replacedFinishResult } from './replaced-finish-result/detector.ts';
import { cause as replacedMessageSkipsWorkflow } from './replaced-message-skips-workflow/detector.ts';
import { cause as replayWaitsForSilentNode } from './replay-waits-for-silent-node/detector.ts';
import { cause as rerunStartGetsAnswer } from './rerun-start-gets-answer/detector.ts';
import { cause as resultsLostAtConfirmation } from './results-lost-at-confirmation/detector.ts';
import { cause as resumeDropsInitialState } from './resume-drops-initial-state/detector.ts';
import { cause as resumePromptsForPendingCall } from './resume-prompts-for-pending-call/detector.ts';
import { cause as resumedAgentLosesBranch } from './resumed-agent-loses-branch/detector.ts';
import { cause as resumedNodeRepeatsTransfer } from './resumed-node-repeats-transfer/detector.ts';
import { cause as resumedNodeTransfersToItself } from './resumed-node-transfers-to-itself/detector.ts';
import { cause as resumedParentCallbackSkipped } from './resumed-parent-callback-skipped/detector.ts';
import { cause as resumedSeriesStops } from './resumed-series-stops/detector.ts';
import { cause as resumedStepAsksAgain } from './resumed-step-asks-again/detector.ts';
import { cause as resumedToolSkipIgnored } from './resumed-tool-skip-ignored/detector.ts';
import { cause as resumedToolTransferIgnored } from './resumed-tool-transfer-ignored/detector.ts';
import { cause as resumedTransferNotRepeated } from './resumed-transfer-not-repeated/detector.ts';
import { cause as retriedFailuresUnrecorded } from './retried-failures-unrecorded/detector.ts';
import { cause as reusedCallIdReplacesResult } from './reused-call-id-replaces-result/detector.ts';
import { cause as routedModelName } from './routed-model-name/detector.ts';
import { cause as schemaBesideTransferTool } from './schema-beside-transfer-tool/detector.ts';
import { cause as secondOutputFailsNode } from './second-output-fails-node/detector.ts';
import { cause as seededScopesNotShared } from './seeded-scopes-not-shared/detector.ts';
import { cause as silentNodeRunsAgain } from './silent-node-runs-again/detector.ts';
import { cause as skillScriptArguments } from './skill-script-arguments/detector.ts';
import { cause as skillScriptResult } from './skill-script-result/detector.ts';
import { cause as skillToolNameRepeated } from './skill-tool-name-repeated/detector.ts';
import { cause as staleSessionOnJsTables } from './stale-session-on-js-tables/detector.ts';
import { cause as storedWidgetKeysRecased } from './stored-widget-keys-recased/detector.ts';
import { cause as streamedArgumentsNotJoined } from './streamed-arguments-not-joined/detector.ts';
import { cause as streamedCallsRunApart } from './streamed-calls-run-apart/detector.ts';
import { cause as streamedCutAnswerIsError } from './streamed-cut-answer-is-error/detector.ts';
import { cause as streamedListBecomesObject } from './streamed-list-becomes-object/detector.ts';
import { cause as streamedRemarkInOutputKey } from './streamed-remark-in-output-key/detector.ts';
import { cause as streamedReservedKeysDropped } from './streamed-reserved-keys-dropped/detector.ts';
import { cause as streamedSignatureCopied } from './streamed-signature-copied/detector.ts';
import { cause as streamedThoughtIsOutput } from './streamed-thought-is-output/detector.ts';
import { cause as streamingExtraRequest } from './streaming-extra-request/detector.ts';
import { cause as structuredAnswerSteps } from './structured-answer-steps/detector.ts';
import { cause as summariserFailureFailsTurn } from './summariser-failure-fails-turn/detector.ts';
import { cause as summariserSeesOnlyText } from './summariser-sees-only-text/detector.ts';
import { cause as summaryDropsNextEvent } from './summary-drops-next-event/detector.ts';
import { cause as taskNodeInputIgnored } from './task-node-input-ignored/detector.ts';
import { cause as taskSkipsAfterAgent } from './task-skips-after-agent/detector.ts';
import { cause as taskTransferOwnNode } from './task-transfer-own-node/detector.ts';
import { cause as textAnswerParsedForUnion } from './text-answer-parsed-for-union/detector.ts';
import { cause as textAnswersPausedWorkflow } from './text-answers-paused-workflow/detector.ts';
import { cause as thoughtsShownToOtherAgents } from './thoughts-shown-to-other-agents/detector.ts';
import { cause as toolException } from './tool-exception/detector.ts';
import { cause as toolNodeArguments } from './tool-node-arguments/detector.ts';
import { cause as transferLostAfterInterim } from './transfer-lost-after-interim/detector.ts';
import { cause as transferToGroupParentRefused } from './transfer-to-group-parent-refused/detector.ts';
import { cause as typedAgentCannotTransfer } from './typed-agent-cannot-transfer/detector.ts';
import { cause as typedYesApproves } from './typed-yes-approves/detector.ts';
import { cause as unfinishedTaskFillsOutputKey } from './unfinished-task-fills-output-key/detector.ts';
import { cause as unfinishedTaskNotResumed } from './unfinished-task-not-resumed/detector.ts';
import { cause as unknownTool } from './unknown-tool/detector.ts';
import { cause as unknownTransferTarget } from './unknown-transfer-target/detector.ts';
import { cause as waitingTaskHoldsWorkflow } from './waiting-task-holds-workflow/detector.ts';
import { cause as workflowAuthorship } from './workflow-authorship/detector.ts';
import { cause as workflowOutrunsDatabase } from './workflow-outruns-database/detector.ts';
import { cause as wrongAnswerBlocksWorkflow } from './wrong-answer-blocks-workflow/detector.ts';

/** Special cases of what a more general cause would also claim. */
const SPECIFIC = {
  'missing-mcp-widgets': missingMcpWidgets,
  'missing-reflect-and-retry-plugin': missingReflectAndRetryPlugin,
  'missing-search-wrapping': missingSearchWrapping,
  'missing-single-turn-sub-agents': missingSingleTurnSubAgents,
  'missing-task-sub-agents': missingTaskSubAgents,
  'streamed-arguments-not-joined': streamedArgumentsNotJoined,
  'in-tool-confirmation-refused': inToolConfirmationRefused,
  'a2a-approval-ignored': a2aApprovalIgnored,
  'approval-ignored-in-agent-node': approvalIgnoredInAgentNode,
  'typed-yes-approves': typedYesApproves,
  'pending-call-sent-unanswered': pendingCallSentUnanswered,
  'summary-drops-next-event': summaryDropsNextEvent,
  'summariser-sees-only-text': summariserSeesOnlyText,
  'confirmation-lost-at-transfer': confirmationLostAtTransfer,
  'agent-tool-skips-plugins': agentToolSkipsPlugins,
};

const ORDINARY = {
  'a2a-no-auth-required': a2aNoAuthRequired,
  'a2a-recovered-error': a2aRecoveredError,
  'a2a-widget-in-metadata': a2aWidgetInMetadata,
  'after-agent-after-transfer': afterAgentAfterTransfer,
  'ag-ui-last-approval-only': agUiLastApprovalOnly,
  'agent-node-input-displaced': agentNodeInputDisplaced,
  'agent-tool-pause-result': agentToolPauseResult,
  'agent-tool-skip-ignored': agentToolSkipIgnored,
  'app-name-not-served': appNameNotServed,
  'approval-as-text': approvalAsText,
  'argument-types-unchecked': argumentTypesUnchecked,
  'batch-state-not-merged': batchStateNotMerged,
  'blank-answer': blankAnswer,
  'callback-artifact-unrecorded': callbackArtifactUnrecorded,
  'callback-edits-arguments': callbackEditsArguments,
  'cut-answer-fails-node': cutAnswerFailsNode,
  'empty-reply': emptyReply,
  'empty-text-hides-call': emptyTextHidesCall,
  'gated-tool-node-never-pauses': gatedToolNodeNeverPauses,
  'in-tool-confirmation-continues': inToolConfirmationContinues,
  'input-tool-answer-hidden': inputToolAnswerHidden,
  'late-results-order': lateResultsOrder,
  'long-running-error-swallowed': longRunningErrorSwallowed,
  'long-running-write-lost': longRunningWriteLost,
  'missing-a2a-request-metadata': missingA2aRequestMetadata,
  'missing-app-compaction': missingAppCompaction,
  'missing-context-cache': missingContextCache,
  'missing-debug-logging-plugin': missingDebugLoggingPlugin,
  'missing-grounding-propagation': missingGroundingPropagation,
  'missing-log-probabilities': missingLogProbabilities,
  'missing-multimodal-results-plugin': missingMultimodalResultsPlugin,
  'missing-planners': missingPlanners,
  'missing-static-instruction': missingStaticInstruction,
  'missing-widgets': missingWidgets,
  'model-http-error': modelHttpError,
  'no-contents-after-answer': noContentsAfterAnswer,
  'node-context-no-artifacts': nodeContextNoArtifacts,
  'dynamic-node-error': dynamicNodeError,
  'example-object-lost': exampleObjectLost,
  'node-input-error': nodeInputError,
  'interactions-code-lost': interactionsCodeLost,
  'node-without-input-history': nodeWithoutInputHistory,
  'output-key-erased': outputKeyErased,
  'pause-ignored-by-sequence': pauseIgnoredBySequence,
  'peer-input-new-task': peerInputNewTask,
  'plugin-agent-hook-never-called': pluginAgentHookNeverCalled,
  'replaced-chunks-saved': replacedChunksSaved,
  'results-lost-at-confirmation': resultsLostAtConfirmation,
  'launched-question-reuses-answer': launchedQuestionReusesAnswer,
  'agent-tool-misses-temp-state': agentToolMissesTempState,
  'node-tool-answer-lost': nodeToolAnswerLost,
  'waiting-task-holds-workflow': waitingTaskHoldsWorkflow,
  'last-branch-begins-turn': lastBranchBeginsTurn,
  'agent-tool-drops-run-config': agentToolDropsRunConfig,
  'retried-failures-unrecorded': retriedFailuresUnrecorded,
  'routed-model-name': routedModelName,
  'streamed-calls-run-apart': streamedCallsRunApart,
  'streamed-thought-is-output': streamedThoughtIsOutput,
  'streaming-extra-request': streamingExtraRequest,
  'tool-node-arguments': toolNodeArguments,
  'tool-exception': toolException,
  'transfer-lost-after-interim': transferLostAfterInterim,
  'unknown-tool': unknownTool,
  'unknown-transfer-target': unknownTransferTarget,
  'default-model': defaultModel,
  'missing-artifact-metadata': missingArtifactMetadata,
  'interactions-stream-repeats': interactionsStreamRepeats,
  'named-session-body': namedSessionBody,
  'one-sided-routes': oneSidedRoutes,
  'database-tables-altered': databaseTablesAltered,
  'stale-session-on-js-tables': staleSessionOnJsTables,
  'handed-over-workflow-restarts': handedOverWorkflowRestarts,
  'stored-widget-keys-recased': storedWidgetKeysRecased,
  'resume-drops-initial-state': resumeDropsInitialState,
  'seeded-scopes-not-shared': seededScopesNotShared,
  'database-drops-temp-state': databaseDropsTempState,
  'a2a-file-reference-dropped': a2aFileReferenceDropped,
  'credential-secrets-served': credentialSecretsServed,
  'oauth-private-endpoint-refused': oauthPrivateEndpointRefused,
  'oauth-other-state-fails': oauthOtherStateFails,
  'oauth-token-answer-ignored': oauthTokenAnswerIgnored,
  'openapi-query-values': openapiQueryValues,
  'openapi-cookie-dropped': openapiCookieDropped,
  'openapi-oauth-token-not-sent': openapiOauthTokenNotSent,
  'openapi-server-variables': openapiServerVariables,
  'openapi-path-unchecked': openapiPathUnchecked,
  'openapi-error-status-hidden': openapiErrorStatusHidden,
  'openapi-argument-names': openapiArgumentNames,
  'openapi-no-sign-in': openapiNoSignIn,
  'model-error-hook-fails-turn': modelErrorHookFailsTurn,
  'memory-search-misses-words': memorySearchMissesWords,
  'memory-search-unranked': memorySearchUnranked,
  'compaction-after-turn': compactionAfterTurn,
  'compaction-threshold-count': compactionThresholdCount,
  'anchored-compactor-sums-prompts': anchoredCompactorSumsPrompts,
  'summariser-failure-fails-turn': summariserFailureFailsTurn,
  'pruned-answer-sent-again': prunedAnswerSentAgain,
  'code-block-not-run': codeBlockNotRun,
  'escaped-placeholder-filled': escapedPlaceholderFilled,
  'mcp-filter-after-prefix': mcpFilterAfterPrefix,
  'a2a-last-pause-sets-state': a2aLastPauseSetsState,
  'a2a-text-resumes-waiting-task': a2aTextResumesWaitingTask,
  'peer-chunks-lost': peerChunksLost,
  'peer-file-address-withheld': peerFileAddressWithheld,
  'call-limit-ends-quietly': callLimitEndsQuietly,
  'data-file-result-lost': dataFileResultLost,
  'openapi-private-host-reached': openapiPrivateHostReached,
  'openapi-cookie-key': openapiCookieKey,
  'openapi-unnamed-operation': openapiUnnamedOperation,
  'openapi-repeated-name': openapiRepeatedName,
  'openapi-free-object-body': openapiFreeObjectBody,
  'openapi-multipart-files': openapiMultipartFiles,
  'oauth-exchange-throws': oauthExchangeThrows,
  'a2a-data-part-form': a2aDataPartForm,
  'peer-progress-unsaved': peerProgressUnsaved,
  'peer-metadata-keys': peerMetadataKeys,
  'peer-silent-failure': peerSilentFailure,
  'peer-message-context-lost': peerMessageContextLost,
  'peer-speaks-as-user': peerSpeaksAsUser,
  'peer-card-failure-ends-turn': peerCardFailureEndsTurn,
  'a2a-waiting-task-admission': a2aWaitingTaskAdmission,
  'inline-files-sent-raw': inlineFilesSentRaw,
  'skill-tool-name-repeated': skillToolNameRepeated,
  'skill-script-arguments': skillScriptArguments,
  'skill-script-result': skillScriptResult,
  'agent-tool-remembers': agentToolRemembers,
  'agent-tool-answer-lost': agentToolAnswerLost,
  'thoughts-shown-to-other-agents': thoughtsShownToOtherAgents,
  'invalid-output-saved': invalidOutputSaved,
  'typed-agent-cannot-transfer': typedAgentCannotTransfer,
  'reused-call-id-replaces-result': reusedCallIdReplacesResult,
  'answers-to-two-replies-refused': answersToTwoRepliesRefused,
  'call-in-user-message': callInUserMessage,
  'built-in-tool-refuses-model': builtInToolRefusesModel,
  'interactions-settings-differ': interactionsSettingsDiffer,
  'interactions-call-signature': interactionsCallSignature,
  'interactions-failure-reason': interactionsFailureReason,
  'interactions-broken-arguments': interactionsBrokenArguments,
  'streamed-signature-copied': streamedSignatureCopied,
  'streamed-list-becomes-object': streamedListBecomesObject,
  'streamed-reserved-keys-dropped': streamedReservedKeysDropped,
  'inner-fan-out-shares-branch': innerFanOutSharesBranch,
  'answered-node-loses-branch': answeredNodeLosesBranch,
  'open-question-asked-again': openQuestionAskedAgain,
  'later-answers-of-node-lost': laterAnswersOfNodeLost,
  'repeated-answer-refused': repeatedAnswerRefused,
  'wrong-answer-blocks-workflow': wrongAnswerBlocksWorkflow,
  'text-answer-parsed-for-union': textAnswerParsedForUnion,
  'node-credential-withheld': nodeCredentialWithheld,
  'task-node-input-ignored': taskNodeInputIgnored,
  'node-tool-pause-asks-model': nodeToolPauseAsksModel,
  'after-agent-answer-fails-node': afterAgentAnswerFailsNode,
  'callback-answer-not-in-output-key': callbackAnswerNotInOutputKey,
  'escalation-ends-parallel': escalationEndsParallel,
  'transfer-to-group-parent-refused': transferToGroupParentRefused,
  'node-tool-under-group-fails': nodeToolUnderGroupFails,
  'credential-ignored-in-agent-node': credentialIgnoredInAgentNode,
  'schema-beside-transfer-tool': schemaBesideTransferTool,
  'node-tool-stalls-workflow': nodeToolStallsWorkflow,
  'inner-workflow-runs-once': innerWorkflowRunsOnce,
  'answered-workflow-never-restarts': answeredWorkflowNeverRestarts,
  'empty-interim-result': emptyInterimResult,
  'answer-hidden-from-other-agents': answerHiddenFromOtherAgents,
  'long-call-sent-unanswered': longCallSentUnanswered,
  'answer-fails-other-branch': answerFailsOtherBranch,
  'workflow-outruns-database': workflowOutrunsDatabase,
  'structured-answer-steps': structuredAnswerSteps,
  'streamed-remark-in-output-key': streamedRemarkInOutputKey,
  'paused-node-keeps-input': pausedNodeKeepsInput,
  'answered-node-runs-again': answeredNodeRunsAgain,
  'node-tool-steps-shown-to-caller': nodeToolStepsShownToCaller,
  'node-tool-outruns-session': nodeToolOutrunsSession,
  'second-output-fails-node': secondOutputFailsNode,
  'failed-node-write-lost': failedNodeWriteLost,
  'decisions-on-other-branches-lost': decisionsOnOtherBranchesLost,
  'replaced-message-skips-workflow': replacedMessageSkipsWorkflow,
  'credential-asked-for-each-call': credentialAskedForEachCall,
  'resume-prompts-for-pending-call': resumePromptsForPendingCall,
  'replay-waits-for-silent-node': replayWaitsForSilentNode,
  'after-agent-at-pause': afterAgentAtPause,
  'no-history-after-transfer': noHistoryAfterTransfer,
  'node-history-shows-other-nodes': nodeHistoryShowsOtherNodes,
  'unfinished-task-not-resumed': unfinishedTaskNotResumed,
  'resumed-series-stops': resumedSeriesStops,
  'streamed-cut-answer-is-error': streamedCutAnswerIsError,
  'early-exit-skips-event-hook': earlyExitSkipsEventHook,
  'answers-to-two-turns-refused': answersToTwoTurnsRefused,
  'node-tool-leaves-task-waiting': nodeToolLeavesTaskWaiting,
  'resumed-agent-loses-branch': resumedAgentLosesBranch,
  'handed-over-artifacts-unseen': handedOverArtifactsUnseen,
  'node-tool-call-left-open': nodeToolCallLeftOpen,
  'rerun-start-gets-answer': rerunStartGetsAnswer,
  'resumed-tool-skip-ignored': resumedToolSkipIgnored,
  'open-call-pauses-resumable-app': openCallPausesResumableApp,
  'agent-tool-answer-unparsed': agentToolAnswerUnparsed,
  'agent-tool-invalid-answer': agentToolInvalidAnswer,
  'resumed-tool-transfer-ignored': resumedToolTransferIgnored,
  'task-skips-after-agent': taskSkipsAfterAgent,
  'replaced-finish-result': replacedFinishResult,
  'replaced-answer-ends-turn': replacedAnswerEndsTurn,
  'answer-lost-after-return': answerLostAfterReturn,
  'silent-node-runs-again': silentNodeRunsAgain,
  'unfinished-task-fills-output-key': unfinishedTaskFillsOutputKey,
  'node-key-after-transfer': nodeKeyAfterTransfer,
  'approval-lost-under-parallel': approvalLostUnderParallel,
  'resumed-node-transfers-to-itself': resumedNodeTransfersToItself,
  'parallel-tool-answer-races': parallelToolAnswerRaces,
  'resumed-step-asks-again': resumedStepAsksAgain,
  'resumed-transfer-not-repeated': resumedTransferNotRepeated,
  'node-temp-output-key-lost': nodeTempOutputKeyLost,
  'database-reorders-pause': databaseReordersPause,
  'node-tool-output-breaks-schema': nodeToolOutputBreaksSchema,
  'early-exit-skips-after-run': earlyExitSkipsAfterRun,
  'no-history-shows-earlier-call': noHistoryShowsEarlierCall,
  'empty-answer-after-return-asks-again': emptyAnswerAfterReturnAsksAgain,
  'task-transfer-own-node': taskTransferOwnNode,
  'resumed-node-repeats-transfer': resumedNodeRepeatsTransfer,
  'credential-pause-resumes-sender': credentialPauseResumesSender,
  'instruction-misses-approved-write': instructionMissesApprovedWrite,
  'joint-answers-shown-twice': jointAnswersShownTwice,
  'answer-goes-to-transfer-target': answerGoesToTransferTarget,
  'resumed-parent-callback-skipped': resumedParentCallbackSkipped,
  'last-result-keeps-turn': lastResultKeepsTurn,
  'open-job-holds-resumed-agent': openJobHoldsResumedAgent,
  'agent-node-input': agentNodeInput,
  'workflow-authorship': workflowAuthorship,
};

/** These know where the runs part, but not how that shows. */
const BROAD = {
  'answer-restarts-tree': answerRestartsTree,
  'long-call-restarts-workflow': longCallRestartsWorkflow,
  'text-answers-paused-workflow': textAnswersPausedWorkflow,
  'app-dropped-under-replay': appDroppedUnderReplay,
  'failure-stops-branches': failureStopsBranches,
};

/** By the id of their finding. Where two explain one difference, the earlier has it. */
export const CAUSES: [string, Cause][] = Object.entries({ ...SPECIFIC, ...ORDINARY, ...BROAD });
