title: An agent tool's `skipSummarization` does not end the turn in adk-js
status: intended
basis: google/adk-js#301 stopped passing the flag on, so that the outer agent goes on after the tool.
harm: medium
topics: [tools]
reason: adk-python shows the inner agent's answer and stops. adk-js calls the outer model again, which costs a request and lets it reword the answer.
workaround: Set `context.actions.skipSummarization` for that tool in the outer agent's `afterToolCallback`. The client then reads the answer from the tool's result.
link: https://github.com/google/adk-js/pull/301
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
versions: [py@2.17.1, js@2.0.0]
