title: In adk-js, an A2A task in which a node tool was used waits for input although it is finished
status: bug
harm: high
topics: [a2a, workflows]
reason: Every call to a node tool is marked as long-running, and the executor does not notice that its result has come. The client's next message is turned away.
workaround: Wrap the workflow's work in a function tool or an agent tool.
where:
  py: a2a/executor/a2a_agent_executor.py
  js: a2a/event_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
