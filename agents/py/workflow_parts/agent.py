"""adk-python keeps most of these parts private, so the tools do by hand what a port would."""

import random
from collections import deque
from collections.abc import AsyncGenerator, Callable
from itertools import takewhile
from typing import Any

from google.adk import Context, Workflow
from google.adk.agents import BaseAgent, LlmAgent
from google.adk.events import Event, RequestInput
from google.adk.platform import reset_random_provider, set_random_provider
from google.adk.runners import InMemoryRunner
from google.adk.tools import BaseTool, FunctionTool, LongRunningFunctionTool
from google.adk.workflow import START, BaseNode, FunctionNode, NodeTimeoutError, RetryConfig, node
from google.genai import types
from pydantic.alias_generators import to_snake


def relate(branches: list[str]) -> dict[str, object]:
    """Says how branches are related."""
    columns = zip(*(each.split(".") for each in branches), strict=False)
    shared = takewhile(lambda column: len(set(column)) == 1, columns)
    base = [each for each in branches[:1] if each]
    return {
        "common": ".".join(column[0] for column in shared),
        "below": [
            f"{path} < {other}"
            for path in branches
            for other in branches
            if path.startswith(f"{other}.")
        ],
        "children": [".".join([*base, child]) for child in ("x", "x@2")],
    }


def queue(moves: list[str]) -> dict[str, object]:
    """Makes moves on a queue, and reports what each reader got."""
    items: deque[str] = deque()
    got: list[str] = []
    readers, ending = 0, ""
    for move, _, value in (each.partition(" ") for each in moves):
        if move == "push" and not ending:
            items.append(value)
        if move == "close":
            ending = ending or "end"
        if move in ("fail", "error") and ending in ("", "end"):
            ending = f"failed: {value}"
        readers += move == "read"
        while len(got) < readers and (items or ending):
            got.append(items.popleft() if items else ending)
    return {"got": got, "left": len(items), "closed": bool(ending)}


def retry_delays(settings: dict[str, float], luck: float) -> dict[str, object]:
    """Lists the milliseconds between the attempts of a node that always fails, when chance always
    gives `luck`."""

    class Loaded(random.Random):
        def random(self) -> float:
            return luck

    config = RetryConfig.model_validate({to_snake(key): value for key, value in settings.items()})
    delays: list[int] = []
    set_random_provider(Loaded)
    try:
        while config.should_retry(ValueError("Stalled."), attempt := len(delays) + 1):
            delays.append(round(config.get_retry_delay(attempt) * 1000))
    finally:
        reset_random_provider()
    return {"delays": delays}


def saw(node_input: Any) -> str:
    return "cut"


def drill() -> str:
    return "cut"


def bench(**settings: Any) -> Workflow:
    return Workflow(name="bench", edges=[(START, saw)], **settings)


def described() -> BaseNode:
    return node(saw).model_copy(update={"description": "Saws."})


def as_root(value: Any) -> BaseNode:
    if value == "START":
        raise ValueError("The start cannot be a root.")
    built: BaseNode = node(value)
    return Workflow(name=built.name, description=built.description, edges=[(START, built)])


def tool_node(tool: BaseTool) -> BaseNode:
    if tool.is_long_running:
        raise ValueError("A long-running tool cannot be a node.")
    return node(tool)


def as_tool(workflow: Any) -> BaseNode:
    return LlmAgent(name="owner", tools=[workflow])


FIVE: Any = 5
NULL: Any = None
OBJECT: Any = {}

MAKERS: dict[str, Callable[[], BaseNode]] = {
    "function": lambda: node(saw, retry_config=RetryConfig(max_attempts=2)),
    "renamed copy": lambda: node(described(), name="blade", rerun_on_resume=True, timeout=3),
    "renamed tool": lambda: node(FunctionTool(drill), name="bit", rerun_on_resume=True),
    "tool": lambda: tool_node(FunctionTool(drill)),
    "workers": lambda: node(saw, parallel_worker=True),
    "workflow": bench,
    "workflow that is not rerun": lambda: bench(rerun_on_resume=False),
    "root from a node": lambda: as_root(described()),
    "root from a tool": lambda: as_root(FunctionTool(drill)),
    "agent": lambda: node(LlmAgent(name="apprentice")),
    "task agent": lambda: node(LlmAgent(name="apprentice", mode="task")),
    "agent that waits": lambda: node(LlmAgent(name="apprentice", wait_for_output=True)),
    "empty name": lambda: Workflow(name=""),
    "copy with a blank name": lambda: node(saw, name=" "),
    "workers of the start": lambda: node("START", parallel_worker=True),
    "long-running tool": lambda: tool_node(LongRunningFunctionTool(drill)),
    "workflow as a tool without a schema": lambda: as_tool(bench()),
    "number as a name": lambda: FunctionNode(func=saw, name=FIVE),
    "number as a function": lambda: FunctionNode(func=FIVE, name="saw"),
    "number as a node": lambda: node(FIVE),
    "number as an error class": lambda: node(saw, retry_config=RetryConfig(exceptions=[FIVE])),
    "start as the root": lambda: as_root("START"),
    "number as the root": lambda: as_root(FIVE),
    "object as a node": lambda: node(OBJECT),
    "null as the root": lambda: InMemoryRunner(node=NULL).agent,
    "null as an edge": lambda: Workflow(name="bench", edges=[NULL]),
    "object as an edge": lambda: Workflow(name="bench", edges=[OBJECT]),
    "null in a chain": lambda: Workflow(name="bench", edges=[(START, NULL)]),
}


def make(what: str) -> dict[str, object]:
    """Makes a node, and reads its settings."""
    # A workflow has no entry function here, so it can never have both.
    if what == "edges and an entry":
        return {"what": what, "refused": True}
    try:
        made = MAKERS[what]()
    except (ValueError, TypeError):
        return {"what": what, "refused": True}
    return {
        "what": what,
        "name": made.name,
        "description": made.description,
        "rerun": made.rerun_on_resume,
        "waits": made.wait_for_output,
        "timeout": made.timeout or 0,
        "attempts": made.retry_config.max_attempts if made.retry_config else 1,
        "workflow": isinstance(made, Workflow),
    }


class Reported(Exception):
    pass


class Misfit(Exception):
    pass


STATE = {"status": 0, "attemptCount": 1, "interrupts": [], "resumeInputs": {}, "runCounter": 0}


def is_state(value: object) -> bool:
    return (
        isinstance(value, dict)
        and isinstance(value.get("status"), int)
        and "attemptCount" in value
        and isinstance(value.get("interrupts"), list)
    )


def sort_out() -> dict[str, list[str]]:
    """Lists the samples that each type guard accepts."""
    samples = {
        "nothing": None,
        "text": "saw",
        "lookalike": {"name": "NodeTimeoutError"},
        "node": described(),
        "workflow": bench(),
        "agent": LlmAgent(name="apprentice"),
        "question": RequestInput(message=None, response_schema=None),
        "state": STATE,
        "uncounted": {key: value for key, value in STATE.items() if key != "attemptCount"},
        "worded": {**STATE, "status": "running"},
        "unlisted": {**STATE, "interrupts": 1},
        "error": Exception("Stalled."),
        "timeout": NodeTimeoutError(node_name="saw", timeout=1),
        "reported": Reported(),
        "schema": Misfit(),
    }
    kinds: dict[str, tuple[type, ...]] = {
        "workflow": (Workflow,),
        "root": (Workflow, BaseAgent),
        "question": (RequestInput,),
        "timeout": (NodeTimeoutError,),
        "reported": (Reported,),
        "schema": (Misfit,),
    }
    return {
        kind: [name for name, value in samples.items() if isinstance(value, classes)]
        for kind, classes in kinds.items()
    } | {"state": [name for name, value in samples.items() if is_state(value)]}


def fresh_state() -> dict[str, object]:
    """Gives the state of a node that has not run, and the statuses in order."""
    statuses = ["INACTIVE", "PENDING", "RUNNING", "COMPLETED", "WAITING", "FAILED", "CANCELLED"]
    return {
        "state": {**STATE, "runId": "a"},
        "statuses": statuses,
        "numbers": list(range(len(statuses))),
        "retried": RetryConfig(exceptions=[SyntaxError, "Stall"]).exceptions,
        "retriesAll": RetryConfig(exceptions=None).exceptions is None,
    }


# The type, own code and text of each thing that JavaScript can throw.
THROWN: dict[str, tuple[str, object, str]] = {
    "subclass": ("Stall", "E_STALL", "Stalled."),
    "named": ("Stall", 503, "Stalled."),
    "plain": ("Error", True, "Stalled."),
    "object": ("URL", None, "http://127.0.0.1/"),
    "text": ("string", None, "Stalled."),
    "nothing": ("object", None, "null"),
}


def report(thrown: str, own: bool) -> dict[str, object]:
    """Makes the error event for something that was thrown."""
    kind, code, text = THROWN[thrown]
    code = code if type(code) in (str, int) else "UNKNOWN_ERROR"
    rest = "OWN x3: Own words." if own else f"{code} x1: {text}"
    return {"line": f"saw {kind} {rest}", "marked": [True, False]}


def explain(code: str, detail: str, output: bool) -> dict[str, object]:
    """Makes the errors of a node, and reads their fields and which of the given words their
    messages hold."""
    direction = "output" if output else "input"
    said = [code, detail or code] if code else [detail or "UNKNOWN_ERROR"]
    return {
        "reported": {"node": "saw", "code": code or "UNKNOWN_ERROR", "words": ["saw", *said]},
        "schema": {
            "node": "saw",
            "direction": direction,
            "caused": True,
            "words": ["saw", direction, f"{direction}Schema", *detail.split()],
        },
    }


async def stand_in(names: list[str]) -> dict[str, object]:
    """Runs a chain in which a plugin skips or edits nodes by their names, and lists what each node
    got."""
    got: list[str] = []

    def link(name: str) -> BaseNode:
        # Plugins have no hooks for nodes here, so each node applies the rules itself.
        async def run(ctx: Context, node_input: str | None) -> str | None:
            if name.startswith("skipped"):
                return f"cached {node_input}"
            got.append(f"{name} got {node_input or 'nothing'}")
            if name not in ("parent", "boss"):
                return f"{name}, edited" if name.startswith("edited") else name
            await ctx.run_node(link("skipped_child"), node_input, use_as_output=name == "parent")
            return None

        return node(run, name=name, rerun_on_resume=True)

    chain = Workflow(name="chain", edges=[(START, *map(link, names))])
    await InMemoryRunner(node=chain, app_name="bench").run_debug("go", quiet=True)
    return {"got": got}


async def events_of(root: BaseNode) -> AsyncGenerator[Event, None]:
    runner = InMemoryRunner(node=root, app_name="bench")
    session = await runner.session_service.create_session(app_name="bench", user_id="fitter")
    message = types.UserContent("go")
    async for event in runner.run_async(
        user_id="fitter", session_id=session.id, new_message=message
    ):
        yield event


async def ask_each(items: list[str], workers: int) -> dict[str, object]:
    """Maps a node over items outside any workflow. It asks about those that end in a question
    mark."""
    ran: list[str] = []
    outputs: list[object] = []

    def check(node_input: str) -> object:
        ran.append(node_input)
        if node_input.endswith("?"):
            return RequestInput(interrupt_id=node_input, message=None, response_schema=None)
        return node_input.upper()

    async def launch(ctx: Context) -> None:
        mapped = node(check, parallel_worker=True, max_parallel_workers=workers)
        outputs.append(await ctx.run_node(mapped, items))

    events = [event async for event in events_of(node(launch, rerun_on_resume=True))]
    asked = [each for event in events for each in event.long_running_tool_ids or []]
    return {"ran": ran, "output": next(iter(outputs), "nothing"), "open": [*dict.fromkeys(asked)]}


async def collapse(thrown: str) -> dict[str, object]:
    """Runs a node that throws, and lists what its events report."""

    def stall() -> None:
        raise RuntimeError(THROWN[thrown][2])

    reports = []
    try:
        async for event in events_of(as_root(stall)):
            if event.error_code:
                reports.append(event.error_message)
    except RuntimeError:
        return {"reports": reports, "failed": True}
    return {"reports": reports, "failed": False}


root_agent = LlmAgent(
    name="fitter",
    model="gemini-2.5-flash",
    instruction="Inspect the parts of workflows.",
    tools=[
        relate,
        queue,
        retry_delays,
        make,
        sort_out,
        fresh_state,
        report,
        explain,
        stand_in,
        ask_each,
        collapse,
    ],
)
