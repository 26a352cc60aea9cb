"""Connects through a transport that throws what the script describes, and sends nothing."""

import os
import re
from types import SimpleNamespace
from typing import Any, NoReturn

from google.adk.agents import LlmAgent
from google.adk.tools.mcp_tool import McpToolset, StreamableHTTPConnectionParams


def thrown(fault: dict[str, Any]) -> Exception:
    message = str(fault.get("message", fault.get("value")))
    errors = [thrown(each) for each in fault.get("errors", [])]
    error = ExceptionGroup(message, errors) if errors else Exception(message)
    for key in fault.keys() & {"status", "statusText", "code"}:
        setattr(error, key, fault[key])
    if "response" in fault:
        vars(error)["response"] = SimpleNamespace(**fault["response"])
    if cause := fault.get("cause"):
        error.__cause__ = error if cause == "itself" else thrown(cause)
    return error


async def connect(fault: dict[str, Any], filler: int = 0) -> dict[str, object]:
    """Tells why the server cannot be reached."""
    if filler:
        fault = {**fault, "response": {"text": "#" * filler}}

    def failing(headers: object = None, timeout: object = None, auth: object = None) -> NoReturn:
        raise thrown(fault)

    connection = StreamableHTTPConnectionParams(
        url=os.environ["MAPS"], httpx_client_factory=failing
    )
    try:
        await McpToolset(connection_params=connection).get_tools()
    except ConnectionError as error:
        reason = re.sub("#+", lambda signs: f"{len(signs[0])} signs", str(error))
        return {"reason": reason, "chained": error.__cause__ is not None}
    return {"connected": True}


root_agent = LlmAgent(
    name="atlas", model="gemini-2.5-flash", instruction="Show places on the map.", tools=[connect]
)
