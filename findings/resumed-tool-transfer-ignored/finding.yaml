title: adk-js does not carry out the transfer of an approved or signed-in tool
status: undecided
harm: high
topics: [transfers, confirmations, auth]
reason: A request processor runs the resumed call and saves its transfer, but the step then asks the same agent's model. adk-python hands over to the agent that the tool has named.
workaround: Let the model transfer once it has seen the tool's result.
where:
  py: flows/llm_flows/base_llm_flow.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
