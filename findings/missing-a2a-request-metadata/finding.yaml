title: adk-js does not pass an A2A request's metadata to the agent
status: gap
harm: medium
topics: [a2a]
reason: adk-python puts it into the run configuration. On adk-js, tools and callbacks cannot read what the caller sent beside the message. This holds for both of adk-python's executors.
workaround: Have the client send the values as a part of the message.
link: https://github.com/google/adk-js/issues/752
upstreamFix: Merged in google/adk-js#768, as `a2aMetadata` on the run configuration and the context.
where:
  py: a2a/converters/request_converter.py
  js: a2a/agent_executor.js
feature: a2aRequestMetadata
versions: [py@2.17.1, js@2.0.0]
