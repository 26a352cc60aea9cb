title: A loaded artifact of no bytes is described to the model in other words
status: bug
harm: low
topics: [artifacts]
reason: adk-js says that no data was provided. adk-python says so only when the data is missing, and otherwise gives the size as 0.0 KB.
where:
  py: tools/load_artifacts_tool.py
  js: tools/load_artifacts_tool.js
versions: [py@2.17.1, js@2.0.0]
