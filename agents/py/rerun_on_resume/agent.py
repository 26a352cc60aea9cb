from collections.abc import Iterator

from google.adk import Context, Workflow
from google.adk.events import RequestInput
from google.adk.workflow import node


@node(rerun_on_resume=True)
def unlock(ctx: Context) -> Iterator[RequestInput | str]:
    reply = ctx.resume_inputs.get("combination")
    if reply is None:
        yield RequestInput(interrupt_id="combination", message="Which code?", response_schema=None)
    else:
        yield f"opened with {reply['code']}"


root_agent = Workflow(name="locksmith", edges=[("START", unlock)])
