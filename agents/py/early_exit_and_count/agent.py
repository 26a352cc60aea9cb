from typing import Any

from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins import BasePlugin
from google.genai import types


def saying(role: str, text: str) -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
)


class Watcher(BasePlugin):
    runs = 0

    async def on_user_message_callback(self, *, invocation_context: Any, user_message: Any) -> Any:
        return saying("user", f"After {self.runs} runs.")

    async def before_run_callback(self, *, invocation_context: Any) -> Any:
        return saying("model", "From beforeRun.")

    async def after_run_callback(self, *, invocation_context: Any) -> Any:
        self.runs += 1


app = App(
    name="early_exit_and_count",
    root_agent=agent_1,
    plugins=[Watcher(name="watcher")],
)
