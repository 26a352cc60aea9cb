title: While streaming, adk-js calls the model again after a transfer, a pause or a result that skips summarisation
status: bug
basis: The loop in `runAsyncImpl` goes on after a pause, and sends an unanswered call, which Gemini refuses.
harm: high
topics: [streaming, transfers, long-running]
reason: The step ends in an empty event, which adk-js takes as a reason to go on. An agent that has handed over speaks again after its sub-agent and gets the next turn, even one that approves the sub-agent's call, and a paused one is asked to continue with its call unanswered. An A2A server made with `toA2a` always streams, so it always does this.
workaround: Give each agent an `afterModelCallback` that returns `{}` for a response with neither `content` nor `errorCode`. That drops the empty event, and the token counts on it.
where:
  py: flows/llm_flows/base_llm_flow.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
