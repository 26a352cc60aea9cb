from google.adk.agents import LlmAgent
from google.adk.tools import LongRunningFunctionTool


def call_tow_truck() -> dict[str, object]:
    """Calls a tow truck, which takes a while."""
    return {"status": "on its way"}


rentals = LlmAgent(
    name="rentals",
    model="gemini-2.5-flash",
    description="Lends cars.",
    instruction="Offer a spare car.",
)

root_agent = LlmAgent(
    name="breakdown_line",
    model="gemini-2.5-flash",
    instruction="Help the driver.",
    tools=[LongRunningFunctionTool(call_tow_truck)],
    sub_agents=[rentals],
)
