from google.adk.agents import LlmAgent, LoopAgent
from google.adk.tools import ToolContext


def accept(tool_context: ToolContext) -> dict[str, object]:
    """Accepts the verse."""
    tool_context.actions.escalate = True
    tool_context.actions.skip_summarization = True
    return {"accepted": True}


poet = LlmAgent(name="poet", model="gemini-2.5-flash", instruction="Write a verse.")

critic = LlmAgent(
    name="critic",
    model="gemini-2.5-flash",
    instruction="Accept the verse or ask for another.",
    tools=[accept],
)

root_agent = LoopAgent(name="polisher", max_iterations=5, sub_agents=[poet, critic])
