title: adk-js fails a turn that answers calls of two replies at once
status: intended
harm: high
topics: [long-running]
reason: adk-js requires the results in one message to belong to the calls of one event, and throws otherwise. adk-python goes on, but may send the model results that follow no call.
workaround: Send the answers in one message for each reply.
where:
  py: flows/llm_flows/tools/_rearranger.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
