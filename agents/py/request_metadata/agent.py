from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext


def read_booking(tool_context: ToolContext) -> dict[str, object]:
    """Reads what the caller sent along with the request."""
    metadata = tool_context.run_config.custom_metadata if tool_context.run_config else None
    return {"sent": (metadata or {}).get("a2a_metadata")}


root_agent = LlmAgent(
    name="concierge", model="gemini-2.5-flash", instruction="Greet the guest.", tools=[read_booking]
)
