title: A loaded artifact of no bytes is described to the model in other words
status: undecided
harm: low
topics: [artifacts]
reason: adk-js says that no data was provided. adk-python says so only when the data is missing. It gives the size of an empty binary file as 0.0 KB, and shows an empty text file as empty text.
where:
  py: tools/load_artifacts_tool.py
  js: tools/load_artifacts_tool.js
versions: [py@2.17.1, js@2.0.0]
