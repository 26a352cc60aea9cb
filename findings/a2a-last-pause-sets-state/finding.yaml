title: adk-python's newer A2A executor lets a request for input hide an earlier request for a credential
status: intended
basis: A comment in adk-python's `_mark_long_running_function_call` says that the last call is to decide the task's state.
harm: medium
topics: [a2a, auth]
reason: It takes the task's state from the last pending call, so the task ends `input-required`, as on adk-js. The legacy executor ranks `auth-required` higher.
workaround: On `input-required`, have the client look for an `adk_request_credential` call in the status message.
where:
  py: a2a/converters/long_running_functions.py
  js: a2a/event_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
