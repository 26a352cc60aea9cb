from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.tools import LongRunningFunctionTool


def take_sample(ctx: Context) -> str:
    ctx.state["samples"] = ctx.state.get("samples", 0) + 1
    return "a blood sample"


def send_to_lab() -> None:
    """Sends the sample to the lab, which answers later."""


vet = LlmAgent(
    name="vet",
    model="gemini-2.5-flash",
    instruction="Have the sample tested.",
    tools=[LongRunningFunctionTool(send_to_lab)],
)

root_agent = Workflow(name="surgery", edges=[("START", take_sample, vet)])
