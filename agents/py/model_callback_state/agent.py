from google.adk import Context
from google.adk.agents import LlmAgent
from google.adk.models import LlmRequest


def find_room() -> dict[str, object]:
    """Finds a free room."""
    return {"room": 12}


def mark_busy(callback_context: Context, llm_request: LlmRequest) -> None:
    callback_context.state["busy"] = True


porter = LlmAgent(
    name="porter",
    model="gemini-2.5-flash",
    description="Carries bags.",
    instruction="Carry the bags.",
)

root_agent = LlmAgent(
    name="reception",
    model="gemini-2.5-flash",
    instruction="Check the guest in.",
    tools=[find_room],
    sub_agents=[porter],
    before_model_callback=mark_busy,
)
