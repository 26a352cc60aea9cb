title: While streaming, adk-js takes a thought or remark ahead of a call for an agent node's output
status: bug
basis: A valid agent node with an output schema fails the run, in `maybeSetOutput`, before it has answered.
harm: high
topics: [streaming, workflows, schemas]
reason: adk-js saves the thought as an event of its own, and every model event without a call sets the node's output, here to empty text. With an output schema that text is rejected, and the run fails. adk-python keeps the thought and the call in one event.
workaround: Leave `includeThoughts` off for agent nodes that have tools, or do not stream.
where:
  py: utils/streaming_utils.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
