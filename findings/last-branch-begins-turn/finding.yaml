title: After a parallel agent, an agent without history is shown the words of whichever branch ended last
status: undecided
harm: medium
topics: [agents]
reason: Both runtimes begin the current turn at the last event of another agent, and the branches end in any order. So the agent gets one branch's answer by chance, and none of the others.
workaround: Give each branch an output key, and name those keys in the next agent's instruction.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
intermittent: true
versions: [py@2.17.1, js@2.0.0]
