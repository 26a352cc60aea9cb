title: Under a group of agents, adk-python asks an agent again whose transfer has ended at a request for a credential
status: undecided
harm: medium
topics: [auth, transfers]
reason: Below a sequence, loop or parallel agent, or an agent node, the target of a transfer runs inside the step of the agent that sent it. Its last event is the tool's interim result, which is no final response, so the sender asks the model while the request is pending. adk-js ends the turn.
workaround: Set `skip_summarization` in the tool when it requests the credential.
where:
  py: flows/llm_flows/base_llm_flow.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
