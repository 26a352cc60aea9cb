title: While streaming, adk-js writes a thought or remark ahead of a call to the output key
status: bug
basis: "`maybeSaveOutputToState` is documented to save the final response, and here it overwrites a tool's data with a thought."
harm: high
topics: [streaming, state]
reason: It saves the words as an event of their own, which counts as the final response. The write is repeated after the tools have run, so it also undoes what they put under that key.
workaround: Write the answer to the state in an after-agent callback, and use a key that no tool writes.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
