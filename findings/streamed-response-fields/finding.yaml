title: With progressive streaming off, a model's whole responses have other fields in adk-js
status: undecided
harm: low
topics: [library, streaming]
reason: adk-js sets `partial` to false and gives each call an id at once, and leaves the finish reason off the text that it joins before a call. adk-python leaves `partial` and the id unset, and copies the finish reason.
workaround: Treat a missing `partial` as false, and read the finish reason from the last response.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
