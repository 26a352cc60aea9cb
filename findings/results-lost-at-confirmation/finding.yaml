title: adk-js discards the results of a reply's calls when one of them asks for confirmation
status: bug
basis: The result of a tool that has run is lost, as the case `confirmations/ungated-sibling` shows.
harm: high
topics: [confirmations, tools]
reason: adk-js saves the request in place of the event with the results. An ungated sibling has run, but its result reaches neither the session nor the model, and a tool's own interim result is lost in the same way. adk-python saves both the results and the request.
workaround: Have the ungated tool also write its result to the state, which is saved with the request, and name that key in the instruction.
link: https://github.com/google/adk-python/issues/6732
where:
  py: flows/llm_flows/core/_function_call_postprocessor.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
