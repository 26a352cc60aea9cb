title: When a streamed chunk mixes text with other parts, adk-js saves the text first and never sends it as partial
status: undecided
harm: medium
topics: [streaming, models]
reason: An answer that follows executed code in one chunk is saved ahead of that code, and the model is later shown it in that order. Text in one chunk with a call is not sent as partial either, so a client that shows only partial text misses it. adk-python streams the text and keeps the order of the parts.
workaround: Have the client also show text from complete events that no partial event announced. Turn streaming off where the order of the parts matters.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
