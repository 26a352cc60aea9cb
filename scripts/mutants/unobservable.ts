import type { Exclusion } from '../measure/exclusions.ts';

/**
 * Code whose only output is a log or telemetry, or that no program can call. That no case reaches some code, or that the harness does not compare
 * what it does, is no reason to be listed.
 */
export const UNOBSERVABLE: Exclusion[] = [
  { reason: 'Makes and exports spans', parts: ['telemetry/'] },
  { reason: 'Writes logs', parts: ['utils/logger.js', 'plugins/logging_plugin.js'] },
  { reason: 'Logs a warning when a marked class is used', parts: ['utils/deprecated.js', 'utils/experimental.js'] },
  { reason: 'Names the library in a header, for usage statistics', parts: ['utils/client_labels.js'] },
  {
    reason: 'Neither exported by the package nor called by it',
    parts: [
      'a2a/a2a_event.js#createTaskSubmittedEvent',
      'a2a/event_converter_utils.js#toA2AMessage',
      'a2a/metadata_converter_utils.js#getAdkEventMetadata',
      'agents/processors/code_execution_request_processor.js#CodeExecutionResponseProcessor',
      'agents/processors/code_execution_request_processor.js#runPostProcessor',
      'auth/oauth2/oauth2_credential_refresher.js',
      'auth/oauth2/oauth2_utils.js#isTokenExpired',
      'auth/refresher/base_credential_refresher.js',
      'models/llm_request.js#appendTools',
      'sessions/state_write_order.js#adoptDeltaStamp',
      'tools/openapi_tool/auth/auth_helpers.js#createApiKeyScheme',
      'tools/openapi_tool/auth/auth_helpers.js#createBearerScheme',
    ],
  },
];
