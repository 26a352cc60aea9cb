from collections.abc import Iterator

from google.adk import Context, Workflow
from google.adk.events import RequestInput
from google.adk.workflow import node


def ask_password() -> Iterator[RequestInput]:
    yield RequestInput(message="Password?", response_schema=None)


@node(rerun_on_resume=True)
async def guard(ctx: Context) -> str:
    reply = await ctx.run_node(ask_password)
    return f"passed with {reply['word']}"


root_agent = Workflow(name="escort", edges=[("START", guard)])
