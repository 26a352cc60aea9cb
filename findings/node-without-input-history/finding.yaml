title: In adk-js, an agent node without input is shown the previous agent's last words instead of the user's message
status: intended
basis: The doc comment of adk-js's `getCurrentTurnContents` says that another agent's message starts the current turn.
harm: medium
topics: [workflows, prompts]
reason: adk-python hides the events of other nodes from an agent node, which leaves the user's message. adk-js starts from the latest message of anyone else. After a node that speaks and has no output, such as a `SequentialAgent`, the model therefore never sees what the user asked.
workaround: Put a function node before the agent that returns the text which it should see.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
