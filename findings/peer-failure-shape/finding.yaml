title: A failed A2A task has an error code and text in adk-python, and only a message in adk-js
status: undecided
harm: medium
topics: [a2a, errors]
reason: adk-js sets a code only if the peer sends one as `adk_error_code`. Code that tests `errorCode` for `A2A_TASK_FAILED` takes the failure for a success there, and later agents do not see the peer's explanation.
workaround: Test `errorMessage` as well as `errorCode`.
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/event_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
