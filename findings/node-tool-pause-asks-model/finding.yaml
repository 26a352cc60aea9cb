title: adk-js goes on with an agent whose node tool has paused, and asks the model with the call unanswered
status: bug
basis: In the case `workflows/node-tool-pauses-twice`, adk-js sends a call without its result, which Gemini refuses.
harm: high
topics: [workflows, human-input, prompts]
reason: adk-js resumes the tool while it prepares the next request, and sends that request although the tool has no result yet. Gemini refuses a call without a response with 400. It also acts on the other results of the same reply, and may then ask the node's question once more. adk-python ends the turn at the pause, and stops the other node tools of that reply.
workaround: Let a node tool ask at most once, with a schema for all that it needs.
where:
  py: tools/_node_tool.py
  js: agents/processors/request_input_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
