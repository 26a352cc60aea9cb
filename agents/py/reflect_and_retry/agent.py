from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins import ReflectAndRetryToolPlugin


def tighten(turns: int) -> dict[str, object]:
    """Tightens the bolt."""
    if turns > 3:
        raise ValueError("Too tight.")
    return {"tight": True}


app = App(
    name="reflect_and_retry",
    root_agent=LlmAgent(
        name="apprentice",
        model="gemini-2.5-flash",
        instruction="Tighten the bolt.",
        tools=[tighten],
    ),
    plugins=[ReflectAndRetryToolPlugin(max_retries=2)],
)
