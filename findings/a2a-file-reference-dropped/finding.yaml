title: Over A2A, only adk-js passes on a file that a client names by its address
status: intended
basis: The docstring of adk-python's `FileUriPolicy` explains that a model fetches addresses with the agent's credentials.
harm: medium
topics: [a2a, artifacts]
reason: By default adk-python does not let a caller make the model fetch an address, and puts a placeholder text in the file's place. adk-js hands the address to the model.
workaround: Send the file's bytes, or admit the address with `file_uri_policy` in adk-python's `A2aAgentExecutorConfig`. In adk-js, drop `fileData` parts in a plugin if callers are not trusted.
where:
  py: a2a/converters/part_converter.py
  js: a2a/part_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
