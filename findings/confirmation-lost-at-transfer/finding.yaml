title: adk-python never asks for a confirmation that is requested in the same reply as a transfer
status: bug
harm: high
topics: [confirmations, transfers]
reason: It hands over as soon as it has saved the results, and the request that would follow them is never sent. The call can then not be approved. adk-js saves the request, and stays with the agent.
workaround: Keep tools that need confirmation away from agents that transfer in the same reply.
where:
  py: flows/llm_flows/core/_function_call_postprocessor.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
