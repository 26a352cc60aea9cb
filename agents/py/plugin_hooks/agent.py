from google.adk import Context
from google.adk.agents import BaseAgent, LlmAgent
from google.adk.apps import App
from google.adk.models import LlmRequest
from google.adk.plugins import BasePlugin


def bump(context: Context, hook: str) -> None:
    context.state[hook] = context.state.get(hook, 0) + 1


class Auditor(BasePlugin):
    async def before_agent_callback(self, *, agent: BaseAgent, callback_context: Context) -> None:
        bump(callback_context, "agent_hooks")

    async def before_model_callback(
        self, *, callback_context: Context, llm_request: LlmRequest
    ) -> None:
        bump(callback_context, "model_hooks")


def stamp() -> None:
    """Stamps the form."""


app = App(
    name="plugin_hooks",
    root_agent=LlmAgent(
        name="registrar", model="gemini-2.5-flash", instruction="Stamp forms.", tools=[stamp]
    ),
    plugins=[Auditor("auditor")],
)
