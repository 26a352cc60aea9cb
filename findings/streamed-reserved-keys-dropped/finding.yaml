title: adk-js drops streamed arguments named `constructor`, `prototype` or `__proto__`
status: intended
basis: google/adk-js#410 added the filter against prototype pollution.
harm: medium
topics: [streaming, tools]
reason: With progressive streaming on, adk-js skips a piece whose path holds one of its `UNSAFE_PROPERTY_KEYS`, so that a model cannot change an object's prototype. Python's dictionaries have no such keys.
workaround: Give the argument another name.
link: https://github.com/google/adk-js/pull/410
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
