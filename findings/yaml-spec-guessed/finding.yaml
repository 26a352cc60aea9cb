title: Only adk-js takes a spec that starts with `---` for YAML
status: undecided
harm: low
topics: [openapi, library]
reason: Without a stated type, adk-python reads a spec's text as JSON, and fails.
workaround: State the type.
where:
  py: tools/openapi_tool/openapi_spec_parser/openapi_toolset.py
  js: tools/openapi_tool/openapi_toolset.js
versions: [py@2.17.1, js@2.0.0]
