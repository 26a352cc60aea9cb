from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.tools import AgentTool


def allow_two_calls(callback_context: CallbackContext) -> None:
    """The commands have no flag for the limit."""
    config = callback_context.get_invocation_context().run_config
    if config:
        config.max_llm_calls = 2


def ring() -> dict[str, object]:
    """Rings the bell."""
    return {"answered": False}


porter = LlmAgent(
    name="porter",
    model="gemini-2.5-flash",
    description="Finds out who is in.",
    instruction="Ring until someone answers.",
    tools=[ring],
)

root_agent = LlmAgent(
    name="caller",
    model="gemini-2.5-flash",
    instruction="Ask the porter.",
    tools=[AgentTool(agent=porter)],
    before_agent_callback=allow_two_calls,
)
