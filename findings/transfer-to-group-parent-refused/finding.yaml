title: adk-python fails a transfer to a parent that is a sequence, loop or parallel agent
status: bug
basis: adk-python fails the run on a transfer that its own instruction, in `_agent_transfer.py`, asks for.
harm: high
topics: [transfers]
reason: Both tell an agent with sub-agents to transfer to its parent if nobody else fits. adk-python then refuses a parent that is no LLM agent, and adk-js runs that parent from its start.
workaround: Switch off transfers to the parent on the agents of a sequence, loop or parallel agent.
where:
  py: flows/llm_flows/core/_function_call_postprocessor.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
