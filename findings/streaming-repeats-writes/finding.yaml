title: While streaming, adk-js repeats a reply's state changes on every event that it saves for the reply
status: bug
reason: The text, the calls and the closing event of one reply share their actions. The last copy is applied after the tools have run, so it undoes a tool's write to the same key.
where:
  py: flows/llm_flows/base_llm_flow.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
