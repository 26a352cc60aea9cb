title: adk-js turns a list in streamed arguments into an object
status: bug
basis: "`setValueByJsonPath` turns the model's valid arguments into ones that the tool's schema refuses."
harm: high
topics: [streaming, tools]
reason: 'With progressive streaming on, adk-js makes an object for every step of a piece''s path. `$.seats[0]` gives `{"0": …}`, which a tool that declares a list refuses. adk-python builds the list.'
workaround: Leave `streamFunctionCallArguments` off for an agent whose tools take lists.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
