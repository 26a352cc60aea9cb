# Mutants that no program could tell from adk-js itself. Each was model-labelled from the source alone, before it was run.
"sessions/database_session_service.js:145:7:property": "`createSession` defaults `events` to an empty array."
"workflow/node_runner.js:95:5:property": "This node state stays inside `runChildNode` and the retry helpers, which read only its `attemptCount`."
"utils/gemini_schema_util.js:14:3:property": "`MCPToolSchemaObject` is neither exported nor used at run time."
"a2a/event_processor_utils.js:192:5:statement": "`getUserInputRequests` skips a part that has no function call, so the function still returns undefined."
"utils/streaming_utils.js:59:11:statement": "The value differs only when the path goes through a string, and `setValueByJsonPath` then throws the same error or skips the write."
"context/truncating_context_compactor.js:24:7:statement": "`splice` removes nothing when its count is zero or negative."
"tools/load_web_page.js:220:7:property": "The timeout matters only for a fetch from a public host, because `loadWebPage` refuses loopback and private addresses before it fetches."
"a2a/a2a_remote_agent_utils.js:98:5:property": "The only caller reads this event's `content` and `longRunningToolIds`, then discards the event."
"agents/functions.js:170:7:property": "The event that `buildResponseEvent` makes goes only to `traceToolCall`, which writes telemetry."
"workflow/utils/retry_utils.js:72:33:arithmetic": The random offset is symmetric about zero, so subtracting it gives the same distribution of retry delays.
"agents/instructions.js:117:7:statement": An invalid placeholder resolves to its own text without side effects, and the output loop never reads that result.
"code_executors/unsafe_local_code_executor.js:62:31:negate": The condition is evaluated only on Windows.
"workflow/dynamic_node_scheduler.js:86:23:property": The run id is only stored in the scheduler's internal record of the run, where nothing reads it.
"auth/oauth2/oauth2_credential_exchanger.js:163:7:property": The value is returned only after a successful token request, which needs a public https host.
"context/token_based_context_compactor.js:52:7:statement": With no more events than the retention size, the retain index is 0 and the next guard returns anyway.
"agents/llm_agent.js:1216:13:statement": The branch needs an event without actions, but createEvent always sets them and the Event type requires them.
"models/interactions_utils.js:51:7:statement": The break only ends a search early, and further iterations cannot unset the flag.
"sessions/in_memory_session_service.js:146:11:property": createSession defaults a missing state to the same empty object.
"context/token_based_context_compactor.js:43:7:statement": The next line compares undefined with the threshold, which also returns false.
"workflow/graph.js:96:41:equality": The list of emitted routes is used only for a debug log message.
"tools/load_web_page.js:166:7:negate": The change blocks every IPv6 address, and blocked and unreachable hosts give the same message, so only a reachable public IPv6 host would show it.
"tools/load_web_page.js:109:7:statement": Every IPv6 address then parses as a blocked one, and blocked and unreachable hosts give the same message, so only a reachable public IPv6 host would show it.
"utils/optional_peer.js:16:5:statement": Importing an optional peer fails only with an Error, so the guard for other thrown values is never taken.
"workflow/workflow.js:139:7:statement": "The only code that sets errorShutDown throws right afterwards, so this return is never reached."
"utils/env_aware_utils.js:26:5:statement": "The line only fixes two bits of a random id, in a fallback that Node never takes because it has crypto.randomUUID."
"workflow/utils/retry_utils.js:70:27:arithmetic": "The span only sets the random jitter of the wait before a retry, so only timing changes."
"context/truncating_context_compactor.js:23:19:boundary": "With an excess of zero, the splice that follows removes no events."
"features/feature_registry.js:66:7:statement": "The call only logs a warning and notes that it has done so."
