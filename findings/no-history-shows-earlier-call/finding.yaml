title: An agent without history is shown the call behind another agent's last result only in adk-js
status: undecided
harm: low
topics: [prompts]
reason: When the agent before it has ended on a tool's result, both runtimes begin the request at that event. adk-js reaches back to the call that it answers, whoever made it, and adk-python shows the result alone.
workaround: Hand the result on through the state, and name its key in the instruction.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
