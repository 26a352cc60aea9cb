title: adk-js reports no error when an A2A peer's task fails without a text
status: bug
basis: A failed task passes for a success, as the case `task-states/peer-reply-shapes` shows.
harm: high
topics: [a2a, errors]
reason: adk-js takes the error from the first part of the status message. Without one, a streamed failure leaves no event at all, so its words are sent again with the next message. Any other leaves an event with no error. adk-python reports `A2A_TASK_FAILED`.
workaround: Check the state of each reply in the adk-js agent's `afterRequestCallbacks`, and throw.
where:
  py: a2a/converters/to_adk_event.py
  js: a2a/event_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
