title: adk-js does not let an A2A client approve a gated tool
status: intended
basis: The doc comment of `allowRemoteToolConfirmation` in adk-js's `RunConfig` explains why it is off by default.
harm: high
topics: [a2a, confirmations]
reason: adk-js treats a remote peer as unable to speak for the operator unless the deployment opts in. The task still completes, with the tool unrun; on adk-python the tool runs. This holds for both of adk-python's executors.
workaround: If the client relays a real person's decision, serve the adk-js agent with your own `A2AAgentExecutor` and set `allowRemoteToolConfirmation` in its `runConfig`. `toA2a` and `adk api_server` have no such option.
link: https://github.com/google/adk-python/issues/6461
where:
  py: a2a/executor/a2a_agent_executor.py
  js: agents/processors/request_confirmation_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
