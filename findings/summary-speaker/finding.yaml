title: The model is shown a summary as its own words in adk-python, and as the user's in adk-js
status: undecided
harm: medium
topics: [sessions, prompts]
reason: adk-js also heads it with `[Previous Context Summary]:`. Text from tools that has entered the summary thus speaks with the user's voice.
workaround: Change the role and the heading of that message in a `beforeModelCallback`.
where:
  py: flows/llm_flows/context/_compaction.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
