title: When one message answers calls of two replies, adk-js shows the model both answers after each call
status: undecided
harm: medium
topics: [long-running, prompts]
reason: It moves the whole message behind every call that it answers, so each reply is followed by more responses than it has calls. adk-python gives each call its own response.
workaround: Answer the calls of different replies in separate messages.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
