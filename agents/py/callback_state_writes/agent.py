from google.adk import Context
from google.adk.agents import LlmAgent
from google.adk.models import LlmRequest, LlmResponse


def on_waking(callback_context: Context) -> None:
    callback_context.state["woke"] = True


def before_speaking(callback_context: Context, llm_request: LlmRequest) -> None:
    callback_context.state["thought"] = True


def after_speaking(callback_context: Context, llm_response: LlmResponse) -> None:
    callback_context.state["spoke"] = True
    callback_context.state["temp:aside"] = True


def at_bedtime(callback_context: Context) -> None:
    callback_context.state["slept"] = True


root_agent = LlmAgent(
    name="diarist",
    model="gemini-2.5-flash",
    instruction="Describe the day.",
    before_agent_callback=on_waking,
    before_model_callback=before_speaking,
    after_model_callback=after_speaking,
    after_agent_callback=at_bedtime,
)
