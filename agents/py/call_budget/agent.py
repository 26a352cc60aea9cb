from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext


def set_budget(callback_context: CallbackContext) -> None:
    """The commands have no flag for the limit, and the default takes 500 requests to reach."""
    config = callback_context.get_invocation_context().run_config
    if config:
        config.max_llm_calls = 2


def knock() -> dict[str, object]:
    """Knocks on the door."""
    return {"opened": False}


root_agent = LlmAgent(
    name="caller",
    model="gemini-2.5-flash",
    instruction="Knock until someone opens.",
    tools=[knock],
    before_agent_callback=set_budget,
)
