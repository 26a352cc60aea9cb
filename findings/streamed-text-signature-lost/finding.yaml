title: adk-js loses the thought signature of streamed text
status: undecided
harm: medium
topics: [streaming, prompts]
reason: It joins the chunks into a new part without the signature, so later requests do not hand it back to the model.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
