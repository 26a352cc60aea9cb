import type { Exclusion } from './exclusions.ts';

/** What cannot run on Node without a cloud service or audio. Being hard to reach is no reason to be listed. */
export const NOT_OFFLINE: Exclusion[] = [
  {
    reason: 'Clients of Vertex AI services: sessions, Memory Bank and the Agent Engine sandbox',
    parts: [
      'sessions/vertex_ai_session_service.js',
      'memory/vertex_ai_memory_bank_service.js',
      'code_executors/agent_engine_sandbox_code_executor.js',
      'utils/partial_copy.js',
      'utils/vertex_ai_utils.js',
    ],
  },
  { reason: 'The client of Google Cloud Storage', parts: ['artifacts/gcs_artifact_service.js'] },
  {
    reason: "Clients of Google Cloud's agent and skill registries",
    parts: ['integrations/agent_registry/', 'skills/gcp_skill_registry.js'],
  },
  { reason: 'Exporters to Cloud Trace and Cloud Monitoring', parts: ['telemetry/google_cloud.js'] },
  {
    reason: "Gets a service account's tokens from Google",
    parts: ['exchange', 'exchangeForDefaultCredential', 'exchangeForExplicitCredential'].map(
      (name) => `tools/openapi_tool/auth/credential_exchangers/service_account_exchanger.js#${name}`,
    ),
  },
  {
    reason: "The Live API's two-way audio session, which neither `adk run` nor adk-js's server can start",
    parts: [
      'agents/active_streaming_tool.js',
      'agents/live_request_queue.js',
      'models/gemini_llm_connection.js',
      'utils/live_connection_utils.js',
      'utils/model_name.js#isGemini3xFlashLive',
      'runner/runner.js#isLiveModelMediaEventWithInlineData',
      ...['#runLive', '#runLiveImpl'],
      ...['connect', 'getLiveHttpOptions', 'liveApiVersion', 'liveApiClient'].map((name) => `models/#${name}`),
      ...[
        'LiveReconnectSignal',
        'isRecoverableLiveError',
        'sleep',
        'applyLiveRunConfig',
        'runLiveFlow',
        'runLivePreprocess',
        'runSendLoop',
        'dispatchLiveRequest',
        'teardownLiveConnection',
        'runReceiveLoop',
        'postprocessLive',
      ].map((name) => `agents/llm_agent.js#${name}`),
    ],
  },
  {
    reason: "Stand-ins for Node's modules, which only the browser build imports",
    parts: ['utils/async_hooks_shim.js', 'utils/crypto_shim.js'],
  },
];
