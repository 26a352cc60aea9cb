from collections.abc import Awaitable, Callable
from typing import Any

from google.adk import Context, Workflow

Json = dict[str, Any]


def row_agent(name: str, work: Callable[[Json], Awaitable[Json]]) -> Workflow:
    """An agent that takes each message for the name of a row in its state, and works on that."""

    async def run_row(ctx: Context, node_input: str) -> Json:
        return await work(ctx.state[node_input])

    return Workflow(name=name, edges=[("START", run_row)])


def pick(value: Json, paths: list[str]) -> Json:
    """What lies at each of these dotted paths, where anything does.

    One that ends in `?` gives `True`, as suits an id.
    """

    def at(path: str) -> object:
        if path.endswith("?"):
            return bool(at(path[:-1])) or None
        inner: object = value
        for key in path.split("."):
            inner = inner.get(key) if isinstance(inner, dict) else None
        return inner

    return {path: at(path) for path in paths if at(path) is not None}
