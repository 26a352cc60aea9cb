title: adk-js saves an empty event after each streamed reply that does not end in text
status: intended
basis: A comment in the aggregator's `close` says that the metadata is sent even when no parts are left.
harm: medium
topics: [streaming]
reason: The event carries the token counts and the finish reason, and is saved only if the stream had such metadata as counts or sources. It counts as a final response, so a client that stops at the first one misses the answer.
workaround: Have the client read to the end of the stream, and skip events that have no content, error or actions.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
