title: adk-js saves a streamed chunk's text before its other parts, and sends none of it as partial
status: bug
reason: An answer that follows executed code in one chunk is saved ahead of that code, and the model is later shown it in that order. adk-python keeps the order of the parts.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
