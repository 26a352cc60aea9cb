title: A parallel agent that is used as a tool returns the answer of whichever branch ends last
status: undecided
harm: medium
topics: [tools, agents]
reason: Both runtimes return the last event of the inner run, and the branches end in any order. So the result is one branch's answer by chance, and the others are lost.
workaround: Put an agent after the parallel one, in a sequence, to sum up its branches.
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
intermittent: true
versions: [py@2.17.1, js@2.0.0]
