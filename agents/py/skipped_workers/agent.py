from google.adk import Context
from google.adk.agents import LlmAgent, ParallelAgent
from google.genai import types


def only_if_needed(callback_context: Context) -> types.Content | None:
    if callback_context.agent_name in callback_context.state["needed"]:
        return None
    return types.ModelContent("Not needed.")


plumber = LlmAgent(
    name="plumber",
    model="gemini-2.5-flash",
    instruction="Mend the pipe.",
    before_agent_callback=only_if_needed,
)
roofer = LlmAgent(
    name="roofer",
    model="gemini-2.5-flash",
    instruction="Mend the roof.",
    before_agent_callback=only_if_needed,
)

root_agent = ParallelAgent(name="repair_crew", sub_agents=[plumber, roofer])
