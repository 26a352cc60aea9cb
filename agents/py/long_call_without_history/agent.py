from google.adk.agents import LlmAgent
from google.adk.tools import LongRunningFunctionTool


def send_to_lab() -> None:
    """Sends the sample to the lab, which answers later."""


root_agent = LlmAgent(
    name="vet",
    model="gemini-2.5-flash",
    instruction="Have the sample tested.",
    tools=[LongRunningFunctionTool(send_to_lab)],
    include_contents="none",
)
