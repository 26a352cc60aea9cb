title: adk-js refuses the streaming mode `BIDI`
status: intended
harm: low
topics: [streaming, library]
reason: adk-js throws before the run starts. adk-python's `run_async` accepts the mode and runs the turn.
workaround: Use `SSE` or `NONE`.
where:
  py: agents/run_config.py
  js: agents/run_config.js
versions: [py@2.17.1, js@2.0.0]
