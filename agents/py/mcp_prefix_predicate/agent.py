import json
import os

from google.adk.agents import LlmAgent
from google.adk.tools.mcp_tool import McpToolset, StdioConnectionParams
from mcp import StdioServerParameters

command, *args = json.loads(os.environ["PARITY_MCP_COMMAND"])
server = StdioServerParameters(command=command, args=args)
toolset = McpToolset(
    connection_params=StdioConnectionParams(server_params=server, timeout=60),
    tool_filter=lambda tool, readonly_context=None: "erase" not in tool.name,
    tool_name_prefix="maps",
)

root_agent = LlmAgent(
    name="atlas", model="gemini-2.5-flash", instruction="Show places on the map.", tools=[toolset]
)
