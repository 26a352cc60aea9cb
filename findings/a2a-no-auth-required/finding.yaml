title: adk-js reports a credential request as `input-required`, never `auth-required`
status: gap
harm: medium
topics: [a2a, auth]
reason: adk-js puts every long-running call into one input-required status. A client cannot tell from the state that it must sign in, and a credential request does not outrank a request for input. Both of adk-python's executors report `auth-required`, but only the legacy one ranks it above a later request for input.
workaround: On `input-required`, have the client look for an `adk_request_credential` call in the status message.
where:
  py: a2a/executor/task_result_aggregator.py
  js: a2a/event_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
