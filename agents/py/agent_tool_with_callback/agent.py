from google.adk.agents import Context, LlmAgent
from google.adk.tools import AgentTool

MODEL = "gemini-2.5-flash"


def note(callback_context: Context) -> None:
    callback_context.state["consulted"] = True


forecaster = LlmAgent(name="forecaster", model=MODEL, instruction="Give the forecast.")
tidesman = LlmAgent(
    name="tidesman", model=MODEL, instruction="Give the tide.", after_agent_callback=note
)

root_agent = LlmAgent(
    name="skipper",
    model=MODEL,
    instruction="Plan the passage.",
    tools=[AgentTool(forecaster), AgentTool(tidesman)],
)
