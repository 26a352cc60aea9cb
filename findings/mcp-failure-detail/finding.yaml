title: A failure to open an MCP session is described in more detail by adk-js
status: intended
basis: The doc comment of `formatError` in `utils/error_utils.d.ts` lists these additions.
harm: low
topics: [mcp, errors, library]
reason: adk-js adds to the message an error's cause, the members of a group, and any HTTP status and body. For an error that a custom transport raises, adk-python gives only that error's own text.
workaround: Read the error's cause, and not its message.
where:
  py: tools/mcp_tool/mcp_session_manager.py
  js: utils/error_utils.js
versions: [py@2.17.1, js@2.0.0]
