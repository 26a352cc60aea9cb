from collections.abc import AsyncIterator
from typing import Any

from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.events import RequestInput
from google.adk.tools import ToolContext
from google.adk.workflow import node


@node()
async def node_7(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


async def tool_3(tool_context: ToolContext) -> Any:
    """Does job 3."""
    tool_context.actions.skip_summarization = True
    return {"done": True}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[tool_3],
)


@node()
async def question_4(ctx: Context, node_input: Any = None) -> AsyncIterator[Any]:
    yield RequestInput(message="What for question_4?", response_schema=None)


@node()
async def question_5(ctx: Context, node_input: Any = None) -> AsyncIterator[Any]:
    yield RequestInput(message="What for question_5?", response_schema=None)


@node()
async def node_6(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[
        ("START", node_7),
        (node_7, agent_2),
        (agent_2, question_4),
        (question_4, question_5),
        (question_5, node_6),
    ],
)


root_agent = workflow_1
