title: adk-js's `SecurityPlugin` keeps its decisions in the state, and puts words of its own before a reason
status: gap
harm: medium
topics: [plugins, security, state]
reason: adk-python has no such plugin, so the same policy is a before-tool hook there. The plugin adds a state key with an entry for every call, which is never cleared.
workaround: Leave `orcas_tool_call_security_check_states` out of what reads the whole state.
where:
  py: plugins/base_plugin.py
  js: plugins/security_plugin.js
versions: [py@2.17.1, js@2.0.0]
