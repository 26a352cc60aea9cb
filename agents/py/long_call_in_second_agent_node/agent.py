from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.tools import LongRunningFunctionTool


def send_to_lab() -> None:
    """Sends the sample to the lab, which answers later."""


nurse = LlmAgent(name="nurse", model="gemini-2.5-flash", instruction="Take a sample.")

vet = LlmAgent(
    name="vet",
    model="gemini-2.5-flash",
    instruction="Have the sample tested.",
    tools=[LongRunningFunctionTool(send_to_lab)],
)

root_agent = Workflow(name="surgery", edges=[("START", nurse, vet)])
