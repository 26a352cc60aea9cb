title: A failed A2A task's status holds the exception's text in adk-js, and an id for the log in adk-python
status: intended
basis: A comment in `_publish_failure` of both adk-python executors says that the peer is not trusted with the text.
harm: high
topics: [a2a, errors]
reason: adk-python keeps the text out of the last status, because it can name paths and repeat payloads. On adk-js any client of the task reads it. adk-python's legacy executor still sends the text of a node's exception in an earlier working update; the newer one does not.
workaround: Serve the adk-js agent with your own `A2AAgentExecutor`. In its `afterExecuteCallback`, replace the message of a failed status and delete `adk_error_message` from the update's metadata.
where:
  py: a2a/executor/a2a_agent_executor.py
  js: a2a/agent_executor.js
versions: [py@2.17.1, js@2.0.0]
