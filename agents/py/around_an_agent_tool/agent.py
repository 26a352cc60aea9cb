from typing import Any

from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins import BasePlugin
from google.adk.tools import AgentTool
from google.genai import types


def saying(role: str, text: str) -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
)


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[AgentTool(agent=agent_2)],
)


class Watcher(BasePlugin):
    async def after_agent_callback(self, *, agent: Any, callback_context: Any) -> Any:
        return saying("model", "From afterAgent.")


app = App(
    name="around_an_agent_tool",
    root_agent=agent_1,
    plugins=[Watcher(name="watcher")],
)
