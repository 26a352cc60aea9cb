title: An OpenAPI tool of adk-js calls private addresses, which adk-python's refuses by default
status: gap
harm: high
topics: [openapi, tools, security]
reason: adk-python answers the model with `Blocked host` for a loopback, private or link-local address, unless the toolset allows it. adk-js has no such check. The addresses of `services` are loopback ones, so they meet it too.
workaround: To compare the calls, give the Python toolset `allow_private_network_access=True` in tests. In production, check the spec's servers yourself.
where:
  py: tools/openapi_tool/openapi_spec_parser/rest_api_tool.py
  js: tools/openapi_tool/rest_api_tool.js
versions: [py@2.17.1, js@2.0.0]
