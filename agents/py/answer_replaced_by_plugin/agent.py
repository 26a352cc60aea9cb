from typing import Any

from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins import BasePlugin
from google.adk.tools import FunctionTool
from google.genai import types


def saying(role: str, text: str) -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
)


async def tool_6() -> Any:
    """Does job 6."""
    return {"done": True}


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[FunctionTool(tool_6, require_confirmation=True)],
    sub_agents=[agent_4],
)


class Watcher(BasePlugin):
    runs = 0

    async def on_user_message_callback(self, *, invocation_context: Any, user_message: Any) -> Any:
        return saying("user", f"After {self.runs} runs.")


app = App(
    name="answer_replaced_by_plugin",
    root_agent=agent_1,
    plugins=[Watcher(name="watcher")],
)
