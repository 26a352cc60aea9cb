from typing import Any

from google.adk.agents import LlmAgent
from google.adk.apps import App, ResumabilityConfig
from google.adk.tools import FunctionTool


async def open_locker() -> Any:
    """Opens a locker."""
    return {"done": True}


def porter_before_agent(callback_context: Any) -> Any:
    callback_context.state["porter_before_agent"] = True


porter = LlmAgent(
    name="porter",
    description="Looks after luggage.",
    model="gemini-2.5-flash",
    instruction="Act as porter.",
    disallow_transfer_to_parent=True,
    tools=[FunctionTool(open_locker, require_confirmation=True)],
    before_agent_callback=porter_before_agent,
)


reception = LlmAgent(
    name="reception",
    description="Greets visitors.",
    model="gemini-2.5-flash",
    instruction="Act as reception.",
    sub_agents=[porter],
)


app = App(
    name="message_after_a_pause_when_resumable",
    root_agent=reception,
    resumability_config=ResumabilityConfig(is_resumable=True),
)
