title: For an error without a message, an A2A client gets its code from adk-js, and a fixed sentence from adk-python
status: undecided
harm: low
topics: [a2a, errors]
reason: Both fail the task. adk-python says `An error occurred during processing`, and has the code only in the metadata.
workaround: Give every error event a message.
where:
  py: a2a/converters/from_adk_event.py
  js: a2a/event_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
