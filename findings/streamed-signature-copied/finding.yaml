title: adk-js copies a streamed thought signature onto each later call of the reply
status: intended
basis: google/adk-js#268 added the copying, because requests with unsigned calls were refused.
harm: medium
topics: [streaming, models]
reason: Gemini signs only the first of parallel calls. adk-python keeps each part as it came. adk-js gives every unsigned call the last signature that it saw, saves it and sends it back.
workaround: Turn streaming off where the model must get its parts back unchanged.
link: https://github.com/google/adk-js/pull/268
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
