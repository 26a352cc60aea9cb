title: While streaming, adk-js saves the error of an answer without content twice
status: undecided
harm: low
topics: [streaming, errors]
reason: It passes the chunk on, and reports its finish reason again when it closes the stream.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
