title: Only adk-python shows an agent the user's answer to another agent's call
status: undecided
harm: medium
topics: [human-input, prompts, long-running]
reason: adk-python quotes the answer as context. adk-js leaves it out, so the next agent sees that a job was started and never how it ended.
workaround: Keep the outcome in the state, and name it in the instruction.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
