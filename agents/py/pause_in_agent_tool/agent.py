from google.adk.agents import LlmAgent
from google.adk.tools import AgentTool, LongRunningFunctionTool


def ask_owner() -> None:
    """Asks the owner, who answers later."""


caretaker = LlmAgent(
    name="caretaker",
    model="gemini-2.5-flash",
    description="Speaks to the owner.",
    instruction="Get permission from the owner.",
    tools=[LongRunningFunctionTool(ask_owner)],
)

root_agent = LlmAgent(
    name="letting_agent",
    model="gemini-2.5-flash",
    instruction="Help the tenant.",
    tools=[AgentTool(caretaker)],
)
