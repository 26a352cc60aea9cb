title: The runtimes' models end a stream with different responses when a chunk is empty
status: bug
harm: low
topics: [library, streaming]
reason: adk-python hands on the joined text as soon as a chunk has none, then that chunk, and always a closing response. adk-js holds an empty chunk back, joins the text at the end, and sends no closing response that would have neither content nor metadata.
workaround: Collect text, sources and token counts from all responses that are not partial.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
