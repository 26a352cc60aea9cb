"""Serves MCP on a loopback port.

REPLIES has the result for each method or resource, and a tool tells how it was called.
"""

import json
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext
from google.adk.tools.load_mcp_resource_tool import LoadMcpResourceTool
from google.adk.tools.mcp_tool import McpTool, McpToolset, StreamableHTTPConnectionParams
from google.adk.tools.mcp_tool.mcp_session_manager import MCPSessionManager, create_mcp_http_client
from mcp.types import Tool

REPLIES: dict[str, object] = json.loads(os.environ["REPLIES"])


def result_of(method: str, params: dict[str, str], key: str) -> object:
    if method == "initialize":
        return {
            "protocolVersion": params["protocolVersion"],
            "capabilities": {"tools": {}, "resources": {}},
            "serverInfo": {"name": "maps", "version": "1"},
        }
    if method == "tools/call":
        call = {"tool": params["name"], "given": params.get("arguments"), "key": key}
        return {"content": [], "structuredContent": call, "isError": False}
    return REPLIES.get(params.get("uri", method))


class Maps(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_error(405)

    def do_POST(self) -> None:
        message = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.send_response(200 if "id" in message else 202)
        self.send_header("content-type", "application/json")
        self.end_headers()
        if "id" in message:
            result = result_of(message["method"], message.get("params", {}), self.headers["x-key"])
            error = {"code": -32601, "message": "Not served."}
            outcome = {"result": result} if result else {"error": error}
            reply = {"jsonrpc": "2.0", "id": message["id"], **outcome}
            self.wfile.write(json.dumps(reply).encode())


server = ThreadingHTTPServer(("127.0.0.1", 0), Maps)
Thread(target=server.serve_forever, daemon=True).start()

url = f"http://127.0.0.1:{server.server_port}/mcp"
toolset = McpToolset(
    connection_params=StreamableHTTPConnectionParams(
        url=url, headers={"x-key": "brass"}, timeout=60
    )
)


async def visit(resource: str, tool_context: ToolContext) -> dict[str, object]:
    """Uses the server through a toolset of its own."""
    clients = []

    def watched(headers: Any = None, timeout: Any = None, auth: Any = None) -> Any:
        clients.append(create_mcp_http_client({"x-key": "iron"}, timeout, auth))
        return clients[-1]

    connection = StreamableHTTPConnectionParams(
        url=url, headers={"x-key": "brass"}, timeout=60, httpx_client_factory=watched
    )
    own = McpToolset(
        connection_params=connection, tool_filter=lambda tool, readonly_context=None: True
    )
    tools = await own.get_tools()
    report = {
        "tools": [[tool.name, tool.description] for tool in tools],
        "called": await tools[0].run_async(args={}, tool_context=tool_context),
        "resource_names": await own.list_resources(),
    }
    try:
        report["pages"] = len(await own.read_resource(resource))
    except ValueError as error:
        report["pages"] = str(error)
    report["idle"] = sum(not client.is_closed for client in clients)
    await own.close()
    return {**report, "closed": bool(clients) and all(client.is_closed for client in clients)}


async def call_unlisted(tool_context: ToolContext) -> object:
    """Calls a tool that the server does not list."""
    sessions = MCPSessionManager(
        StreamableHTTPConnectionParams(url=url, headers={"x-key": "tin"}, timeout=60)
    )
    unlisted = Tool(name="zoom_out", input_schema={"type": "object"})
    tool = McpTool(mcp_tool=unlisted, mcp_session_manager=sessions)
    try:
        return await tool.run_async(args={}, tool_context=tool_context)
    finally:
        await sessions.close()


root_agent = LlmAgent(
    name="atlas",
    model="gemini-2.5-flash",
    instruction="Show places on the map.",
    tools=[visit, call_unlisted, toolset, LoadMcpResourceTool(toolset)],
)
