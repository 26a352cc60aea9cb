from typing import Any

from google.adk import Workflow
from google.adk.agents import LlmAgent


def agent_2_after_tool(tool: Any, args: Any, tool_context: Any, tool_response: Any) -> Any:
    return {"from": "afterTool"}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    mode="task",
    after_tool_callback=agent_2_after_tool,
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_2)],
)


root_agent = workflow_1
