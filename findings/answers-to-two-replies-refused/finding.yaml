title: adk-js fails a turn that answers calls of two replies at once
status: undecided
harm: high
topics: [long-running]
reason: adk-js throws when the results in one message belong to the calls of several events, unless one of these comes right before the message. adk-python splits the message, and puts each result after its call.
workaround: Send the answers in one message for each reply.
where:
  py: flows/llm_flows/tools/_rearranger.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
