title: While streaming, adk-js marks an answer that is cut off as an error, although it has text
status: undecided
harm: medium
topics: [streaming, errors]
reason: Its aggregator gives the joined text the finish reason as an error code. A whole response gets one only when it has no content.
workaround: Have clients read the text of an event that has an error code.
where:
  py: models/llm_response.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
