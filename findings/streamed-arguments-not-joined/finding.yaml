title: adk-js does not join a call whose arguments are streamed in pieces
status: gap
harm: high
topics: [streaming, tools]
reason: With progressive streaming off, as it is by default, adk-js takes each piece for a whole call. The tool runs without arguments, nameless calls follow, and the next request is refused by the client library.
workaround: Leave `streamFunctionCallArguments` off. Or set `ADK_ENABLE_PROGRESSIVE_SSE_STREAMING=1` and return `{}` from an `afterModelCallback` for each partial response with a call; the flag alone still fails the run.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
