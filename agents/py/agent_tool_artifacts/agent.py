from google.adk.agents import LlmAgent
from google.adk.tools import AgentTool, ToolContext
from google.genai import types


async def engrave(words: str, tool_context: ToolContext) -> dict[str, object]:
    """Engraves the plate."""
    before = await tool_context.load_artifact("plate.txt")
    await tool_context.save_artifact("plate.txt", types.Part(text=words))
    return {
        "before": before.text if before else "blank",
        "files": await tool_context.list_artifacts(),
    }


engraver = LlmAgent(
    name="engraver",
    model="gemini-2.5-flash",
    description="Does fine lettering.",
    instruction="Engrave what is asked.",
    tools=[engrave],
)

root_agent = LlmAgent(
    name="jeweller",
    model="gemini-2.5-flash",
    instruction="Run the shop.",
    tools=[engrave, AgentTool(engraver)],
)
