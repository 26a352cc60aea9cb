from fastapi.openapi.models import APIKey
from google.adk.agents import LlmAgent
from google.adk.auth import AuthConfig
from google.adk.tools import LongRunningFunctionTool, ToolContext

SIGN_IN = AuthConfig(
    auth_scheme=APIKey.model_validate({"type": "apiKey", "in": "header", "name": "X-Pass"}),
    credential_key="reader_pass",
)


def read_deed(tool_context: ToolContext) -> dict[str, object]:
    """Reads a deed, for readers with a pass."""
    tool_context.request_credential(SIGN_IN)
    return {"status": "needs a pass"}


def order_scan(page: int) -> dict[str, object]:
    """Orders a scan, which takes a while."""
    return {"status": "queued", "page": page}


def ask_archivist(question: str, tool_context: ToolContext) -> None:
    """Leaves a question for the archivist."""
    tool_context.state["question"] = question


root_agent = LlmAgent(
    name="archive",
    model="gemini-2.5-flash",
    instruction="Help readers in the archive.",
    tools=[read_deed, LongRunningFunctionTool(order_scan), LongRunningFunctionTool(ask_archivist)],
)
