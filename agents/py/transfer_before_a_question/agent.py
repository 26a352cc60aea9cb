from collections.abc import AsyncIterator
from typing import Any

from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.events import RequestInput
from google.adk.tools import ToolContext
from google.adk.workflow import node

agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
)


async def tool_3(tool_context: ToolContext) -> Any:
    """Does job 3."""
    tool_context.actions.transfer_to_agent = "agent_4"
    return {"done": True}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[tool_3],
    sub_agents=[agent_4],
)


@node(rerun_on_resume=True)
async def question_5(ctx: Context, node_input: Any = None) -> AsyncIterator[Any]:
    if "question_5" in ctx.resume_inputs:
        yield {"told": ctx.resume_inputs["question_5"]}
    else:
        yield RequestInput(
            message="What for question_5?", response_schema=None, interrupt_id="question_5"
        )


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_2), (agent_2, question_5)],
)


root_agent = workflow_1
