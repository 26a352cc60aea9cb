title: adk-python drops a request for confirmation that is made in the same reply as a transfer
status: bug
basis: The tool's request is lost, so its call can be neither approved nor refused, as the case `confirmations/asked-beside-a-transfer` shows.
harm: high
topics: [confirmations, transfers]
reason: Its wrapper around the agent hands over as soon as the results are saved, so the request that would follow them is not sent. The call can then not be approved. adk-js saves the request, and stays with the agent.
workaround: Keep tools that need confirmation away from agents that transfer in the same reply.
where:
  py: workflow/_llm_agent_wrapper.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
