from google.adk import Context, Workflow
from google.adk.workflow import BaseNode, node


def quiet(name: str) -> BaseNode:
    return node(lambda: None, name=name)


def signing(name: str) -> BaseNode:
    def sign(ctx: Context) -> None:
        ctx.state[name] = "done"

    return node(sign, name=name)


kitchen = quiet("kitchen")

root_agent = Workflow(
    name="house",
    edges=[("START", (kitchen, quiet("garden"))), (kitchen, (signing("wash"), signing("dry")))],
)
