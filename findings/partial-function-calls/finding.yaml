title: By default, only adk-python streams a function call as a partial event before it saves it
status: intended
basis: Both feature registries have `PROGRESSIVE_SSE_STREAMING`, which is on by default in adk-python and off in adk-js.
harm: medium
topics: [streaming, tools]
reason: adk-python streams all parts progressively by default, and adk-js only text. A client that acts on every call it sees would act twice on adk-python.
workaround: Have the client act only on calls in events that are not `partial`.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
