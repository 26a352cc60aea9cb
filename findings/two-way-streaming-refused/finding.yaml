title: adk-js refuses the streaming mode `BIDI`
status: intended
basis: The doc comment of adk-js's `StreamingMode.BIDI` says that the mode is refused.
harm: low
topics: [streaming, library]
reason: adk-js throws before the run starts. adk-python's `run_async` accepts the mode and runs the turn.
workaround: Use `SSE` or `NONE`.
where:
  py: agents/_streaming_mode.py
  js: agents/run_config.js
versions: [py@2.17.1, js@2.0.0]
