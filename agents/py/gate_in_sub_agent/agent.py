from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool, ToolContext


def open_box(box: int, tool_context: ToolContext) -> dict[str, object]:
    """Opens a deposit box."""
    tool_context.state["opened"] = [*tool_context.state.get("opened", []), box]
    return {"opened": box}


clerk = LlmAgent(
    name="clerk",
    model="gemini-2.5-flash",
    description="Checks appointments.",
    instruction="Check the appointment, then pass the visitor on.",
)

keeper = LlmAgent(
    name="keeper",
    model="gemini-2.5-flash",
    description="Opens deposit boxes.",
    instruction="Open the visitor's box.",
    tools=[FunctionTool(open_box, require_confirmation=True)],
)

root_agent = LlmAgent(
    name="lobby",
    model="gemini-2.5-flash",
    description="Receives visitors.",
    instruction="Send visitors to the clerk.",
    sub_agents=[clerk, keeper],
)
