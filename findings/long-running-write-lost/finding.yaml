title: Both runtimes lose the state that a long-running tool writes when it returns nothing
status: bug
basis: google/adk-js#571 treats the lost write as a fault and fixes it.
harm: high
topics: [long-running, state]
reason: Without a result there is no event to carry the write, and it vanishes without a warning.
workaround: Return an interim result, such as a status. Set `skipSummarization` on the tool's actions if the turn should still end there.
link: https://github.com/google/adk-js/issues/571
upstreamFix: Merged for adk-js in google/adk-js#571.
where:
  py: flows/llm_flows/tools/_caller.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
