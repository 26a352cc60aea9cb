from google.adk.agents import LlmAgent
from google.adk.tools import AgentTool, ToolContext


def pick_dialect(tool_context: ToolContext) -> dict[str, bool]:
    """Notes which dialect this turn is in."""
    tool_context.state["temp:dialect"] = "Scots"
    return {"noted": True}


translator = LlmAgent(
    name="translator",
    description="Translates a phrase.",
    model="gemini-2.5-flash",
    instruction="Translate into this dialect: {temp:dialect?}.",
)

root_agent = LlmAgent(
    name="guide",
    model="gemini-2.5-flash",
    instruction="Pick the dialect, then have the phrase translated.",
    tools=[pick_dialect, AgentTool(translator)],
)
