from google.adk import Context
from google.adk.agents import BaseAgent, LlmAgent
from google.adk.apps import App
from google.adk.plugins import BasePlugin


class Timesheet(BasePlugin):
    async def after_agent_callback(self, *, agent: BaseAgent, callback_context: Context) -> None:
        callback_context.state["clocked_out"] = True


sweeper = LlmAgent(name="sweeper", model="gemini-2.5-flash", instruction="Sweep the yard.")

app = App(name="plugin_after_agent", root_agent=sweeper, plugins=[Timesheet("timesheet")])
