title: While streaming, adk-js repeats a reply's state changes on every event that it saves for the reply
status: bug
basis: A tool's write is lost, because `postprocess` gives every event of a reply the same state changes.
harm: high
topics: [streaming, state, callbacks]
reason: The text, the calls and the closing event of one reply share their actions. The last copy is applied after the tools have run, so it undoes a tool's write to the same key.
workaround: Do not write one key from both a model callback and a tool, or turn streaming off.
where:
  py: utils/streaming_utils.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
