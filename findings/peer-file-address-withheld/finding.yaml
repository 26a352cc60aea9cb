title: adk-python puts a note in place of a file that an A2A peer sends by address, and adk-js keeps the address
status: intended
basis: The docstring of adk-python's `FileUriPolicy` gives the risk as the ground for admitting no address by default.
harm: high
topics: [a2a, artifacts]
reason: By default adk-python admits no address from a peer, since the model would fetch it with the agent's rights. adk-js saves it as `fileData`.
workaround: Admit the addresses that you trust with a `file_uri_policy` in adk-python, and take out the others in the adk-js agent's `afterRequestCallbacks`.
where:
  py: a2a/converters/part_converter.py
  js: a2a/part_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
