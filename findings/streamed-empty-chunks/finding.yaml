title: The runtimes' models end a stream with different responses when a chunk is empty
status: intended
basis: google/adk-js#426 holds empty chunks back on purpose, because clients showed them as blank messages.
harm: low
topics: [library, streaming]
reason: With progressive streaming off, adk-python hands on the joined text as soon as a chunk has none, then that chunk, and always a closing response. adk-js holds an empty chunk back unless its finish reason is an error, joins the text at the end, and sends no closing response that would have neither content nor metadata.
workaround: Collect text, sources and token counts from all responses that are not partial.
link: https://github.com/google/adk-js/pull/426
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
