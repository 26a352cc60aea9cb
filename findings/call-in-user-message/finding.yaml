title: adk-js takes a message of the user that holds a function call
status: bug
basis: adk-js sends Gemini a call without a result, which fails the check `valid-request` in the case `core/call-in-a-user-message`.
harm: medium
topics: [server, security]
reason: adk-python refuses any call in a user's message. adk-js refuses only the framework's own requests, saves any other call and sends it to the model without a result.
workaround: Refuse such messages in a plugin's `onUserMessageCallback`.
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
