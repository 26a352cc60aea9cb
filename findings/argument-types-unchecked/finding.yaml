title: adk-python runs a tool on arguments of the wrong type, and adk-js refuses them
status: intended
basis: adk-python has the check as the option `FUNCTION_TOOL_ARG_VALIDATION`, which `features/_feature_registry.py` leaves off.
harm: high
topics: [tools, schemas]
reason: adk-python checks types only behind a feature flag that is off by default, so text reaches an integer parameter and from there the state. adk-js validates parameters that are declared with zod, and returns the error to the model.
workaround: Set `ADK_ENABLE_FUNCTION_TOOL_ARG_VALIDATION=1` for adk-python, which then refuses such arguments too.
where:
  py: tools/function_tool.py
  js: tools/function_tool.js
versions: [py@2.17.1, js@2.0.0]
