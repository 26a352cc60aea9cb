from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins import BasePlugin


class Meter(BasePlugin):
    async def before_model_callback(self, *, callback_context: Context, **_: object) -> None:
        callback_context.state[f"metered_{callback_context.agent_name}"] = True


draft = LlmAgent(name="draft", model="gemini-2.5-flash", instruction="Write a notice.")
trim = LlmAgent(name="trim", model="gemini-2.5-flash", instruction="Shorten it.")

app = App(
    name="plugin_workflow",
    root_agent=Workflow(name="notices", edges=[("START", draft, trim)]),
    plugins=[Meter("meter")],
)
