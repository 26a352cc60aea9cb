title: adk-js does not join a call whose arguments are streamed in pieces
status: bug
basis: adk-js has code to join the pieces in `utils/streaming_utils.js`, yet the run fails with that code on or off.
harm: high
topics: [streaming, tools]
reason: With progressive streaming off, which is the default only in adk-js, it takes each piece for a whole call. The tool is called without arguments, and nameless calls follow. On the Gemini Developer API, the client library then refuses the next request.
workaround: Leave `streamFunctionCallArguments` off. Or set `ADK_ENABLE_PROGRESSIVE_SSE_STREAMING=1` and return `{}` from an `afterModelCallback` for each partial response with a call; the flag alone still fails the run.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
