title: Over A2A, an answer that is cut off fails the task in adk-js, although it has text
status: undecided
harm: medium
topics: [a2a, streaming, errors]
reason: While streaming, both runtimes give the joined text the finish reason as an error code. A whole response gets one only when it has no content. The adk-js A2A server streams, and adk-python's does not.
workaround: Have clients read the text of a failed task, or mount an `A2AAgentExecutor` with a run configuration that does not stream.
where:
  py: models/llm_response.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
