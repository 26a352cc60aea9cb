import asyncio
import re
from collections.abc import AsyncGenerator, Callable
from itertools import groupby
from typing import Any, Literal

from google.adk import Context, Event, Workflow
from google.adk.agents import LlmAgent
from google.adk.auth import AuthConfig
from google.adk.events import EventActions, RequestInput
from google.adk.runners import InMemoryRunner
from google.adk.tools import FunctionTool
from google.adk.workflow import (
    DEFAULT_ROUTE,
    START,
    BaseNode,
    Edge,
    FunctionNode,
    JoinNode,
    Node,
    NodeTimeoutError,
    RetryConfig,
    node,
)
from google.genai import types
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel


class Jam(Exception):
    pass


class Leak(Exception):
    pass


ERRORS = {"Jam": Jam, "Leak": Leak}


class Size(BaseModel):
    size: int
    unit: str = "cm"


SCHEMAS: dict[str, Any] = {
    "size": Size,
    "number": int,
    "text": str,
    "either": int | str,
    "switch": int | bool,
}

SIGN_IN = {
    "authorizationUrl": "http://127.0.0.1/in",
    "tokenUrl": "http://127.0.0.1/token",
    "scopes": {},
}


def lock(key: str, scheme: dict[str, Any], credential: dict[str, Any] | None) -> AuthConfig:
    return AuthConfig.model_validate(
        {"authScheme": scheme, "rawAuthCredential": credential, "credentialKey": key}
    )


LOCKS = {
    "key": lock("key", {"type": "apiKey", "in": "header", "name": "X-Key"}, {"authType": "apiKey"}),
    "bearer": lock("bearer", {"type": "http", "scheme": "bearer"}, None),
    "basic": lock("basic", {"type": "http", "scheme": "basic"}, {"authType": "http"}),
    "oauth": lock(
        "oauth",
        {"type": "oauth2", "flows": {"authorizationCode": SIGN_IN}},
        {"authType": "oauth2", "oauth2": {"clientId": "stage", "clientSecret": "prop"}},
    ),
}

Values = dict[str, Any]
Log = dict[str, list[object]]
Body = Callable[[Context, Any], AsyncGenerator[Any, None]]


class Fields(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid")


class Launch(Fields):
    node: str
    input: Any = None
    id: str | None = None
    as_output: bool = False
    sub_branch: bool = False
    branch: str | None = None
    scope: str | None = None


class Step(Fields):
    on_attempt: int | None = None
    on_input: Any = None
    idle: int = 0
    set: Values = {}
    assign: Values = {}
    note: Literal["run", "attempt", "answers", "branch"] | None = None
    read: str | None = None
    unlock: str | None = None
    launch: list[Launch] = []
    forgive: bool = False
    locate: bool = False
    watch: bool = False
    ask: str = ""
    schema_name: str = Field(default="", alias="schema")
    event: Values | None = None
    say: str | None = None
    give: Any = None
    echo: bool = False
    abort: bool = False
    hang: bool = False
    fail: str | None = None


class Retry(Fields):
    attempts: int | None = None
    on: list[str] | None = None
    delay: float = 0


class Role(Fields):
    kind: Literal["function", "class", "join", "tool", "entry"] = "function"
    steps: list[Step] | None = None
    edges: list[Any] | None = None
    like: str | None = None
    name: str | None = None
    rerun: bool | None = None
    waits: bool | None = None
    retry: Retry | None = None
    timeout: float | None = None
    takes: str = ""
    gives: str = ""
    state: str = ""
    scope: str | bool = False
    lock: str = ""
    mapped: bool = False
    workers: int | None = None
    concurrency: float | None = None


class Turn(Fields):
    parts: list[types.Part] = []
    answers: dict[str, Values] = {}
    credential: Values | None = None
    grant: Values | None = None


class Plan(Fields):
    nodes: dict[str, Role]
    turns: list[str | Turn] = ["go"]


def plain(value: object) -> object:
    """A value in a form that does not depend on the language."""
    if value is None:
        return "nothing"
    if isinstance(value, types.Content):
        return "".join("(file)" if part.text is None else part.text for part in value.parts or [])
    if isinstance(value, BaseModel):
        value = value.model_dump()
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return value


def place(path: str) -> str:
    """A node's path without run numbers, and without the root unless it is the root's."""
    names = [name for name, _ in groupby(re.sub(r"@\d+$", "", each) for each in path.split("/"))]
    return "/".join(name for name in names if name != "main") or "main"


def name_of(error: BaseException) -> str:
    if inner := getattr(error, "error", None):
        return name_of(inner)
    if isinstance(error, NodeTimeoutError):
        return f"{error.node_name} took over {error.timeout}"
    if isinstance(error, ValidationError):
        return "schema"
    return type(error).__name__ if isinstance(error, Jam | Leak) else "refused"


def branch_of(ctx: Context, name: str) -> str | None:
    """A launch gives back only the output here, so the branch is read from the node's events."""
    own = [each for each in ctx.session.events if place(each.node_info.path).endswith(f"/{name}")]
    return own[-1].branch


async def idle(times: int) -> None:
    """Lets all other work go as far as it can without the clock."""
    for _ in range(times * 300):
        await asyncio.sleep(0)


class Subclassed(Node):
    body: Body

    def run_node_impl(self, *, ctx: Context, node_input: Any) -> AsyncGenerator[Any, None]:
        return self.body(ctx, node_input)


def ruler(size: int = 0) -> dict[str, int]:
    """Measures."""
    return {"double": size * 2}


def route_key(key: str) -> str | int | bool:
    if re.fullmatch(r"-?\d+", key):
        return int(key)
    words: dict[str, str | bool] = {"true": True, "false": False, "default": DEFAULT_ROUTE}
    return words.get(key, key)


class Stage:
    """Builds the nodes of a plan, and keeps what they do in the current turn."""

    def __init__(self, roles: dict[str, Role]) -> None:
        self.ran: Log = {}
        self.notes: Log = {}
        self.stop = asyncio.Event()
        self._built: dict[str, BaseNode] = {"START": START}
        self._roles = roles

    def node(self, name: str) -> BaseNode:
        if name not in self._built:
            role = self._roles.get(name, Role())
            self._built[name] = node(
                self._build(name, role),
                parallel_worker=role.mapped,
                max_parallel_workers=role.workers,
            )
        return self._built[name]

    def launches(self, path: str) -> bool:
        role = self._roles.get(path.split("/")[-1], Role())
        return role.kind != "entry" and any(step.launch for step in role.steps or [])

    def _build(self, name: str, role: Role) -> BaseNode:
        retry = role.retry
        settings = {
            "name": role.name or name,
            "rerun_on_resume": role.rerun,
            "wait_for_output": role.waits,
            "timeout": role.timeout,
            "input_schema": SCHEMAS.get(role.takes),
            "output_schema": SCHEMAS.get(role.gives),
            "state_schema": SCHEMAS.get(role.state),
            "auth_config": LOCKS.get(role.lock),
            "max_concurrency": role.concurrency,
            "retry_config": retry
            and RetryConfig(
                max_attempts=retry.attempts,
                initial_delay=retry.delay,
                jitter=0,
                exceptions=[Jam if each == "Jam" else each for each in retry.on]
                if retry.on
                else None,
            ),
        }
        config: Values = {key: value for key, value in settings.items() if value is not None}

        async def body(ctx: Context, node_input: Any) -> AsyncGenerator[Any, None]:
            # A node cannot declare its scope here, so it enters it.
            if role.scope:
                ctx.isolation_scope = ctx.node_path if role.scope is True else role.scope
            steps = [Step(give=name)] if role.steps is None else role.steps
            async for item in self._perform(name, steps, ctx, node_input):
                yield item

        if role.like:
            return self.node(role.like).model_copy(update=config)
        if role.edges is not None:
            return Workflow(edges=[self._edge(item) for item in role.edges], **config)
        match role.kind:
            case "join":
                return JoinNode(**config)
            case "class":
                return Subclassed(body=body, **config)
            case "tool":
                return node(FunctionTool(ruler), name=name).model_copy(update=config)
            case "entry":
                entry = FunctionNode(func=body, name=name, rerun_on_resume=True)
                return Workflow(edges=[(START, entry)], **config)
            case _:
                return FunctionNode(func=body, name=name).model_copy(update=config)

    def _edge(self, item: Any) -> Any:
        if isinstance(item, dict) and "from" in item:
            source, target = self.node(item["from"]), self.node(item["to"])
            return Edge(from_node=source, to_node=target, route=item.get("route"))
        return self._element(item)

    def _element(self, item: object) -> object:
        if isinstance(item, str):
            return item if item == "START" else self.node(item)
        if isinstance(item, list):
            return tuple(self._element(each) for each in item)
        if isinstance(item, dict):
            return {route_key(key): self._element(each) for key, each in item.items()}
        return item

    async def _perform(
        self, name: str, steps: list[Step], ctx: Context, given: object
    ) -> AsyncGenerator[Any, None]:
        def note(value: object) -> None:
            self.notes.setdefault(name, []).append(plain(value))

        def note_if_cancelled(task: asyncio.Task[Any]) -> None:
            if task.cancelled():
                self.notes.setdefault("aborted", []).append(name)

        self.ran.setdefault(name, []).append(plain(given))
        for step in steps:
            if step.on_attempt not in (None, ctx.attempt_count):
                continue
            if step.on_input not in (None, plain(given)):
                continue
            await idle(step.idle)
            for key, value in step.set.items():
                ctx.state[key] = value
            for key, value in step.assign.items():
                setattr(ctx, key, value)
            answers = ctx.resume_inputs
            if step.note:
                known = {"run": ctx.run_id, "attempt": ctx.attempt_count, "answers": answers}
                note({**known, "branch": ctx.branch or None}[step.note])
            if step.read:
                note(ctx.state.get(step.read))
            if step.watch and (task := asyncio.current_task()):
                task.add_done_callback(note_if_cancelled)
            if step.unlock and (credential := ctx.get_auth_response(LOCKS[step.unlock])):
                token = credential.http and credential.http.credentials.token
                note({"type": credential.auth_type.value, "secret": credential.api_key or token})
            if step.launch:
                try:
                    launches = [self._launch(ctx, each) for each in step.launch]
                    outputs = await asyncio.gather(*launches)
                    for each, output in zip(step.launch, outputs, strict=True):
                        note(branch_of(ctx, each.node) if step.locate else output)
                except Exception as error:
                    if not step.forgive:
                        raise
                    note(
                        f"{name_of(error)} at {place(getattr(error, 'error_node_path', 'launch'))}"
                    )
            for interrupt_id in step.ask.replace("{input}", str(plain(given))).split():
                if interrupt_id in answers:
                    note(answers[interrupt_id])
                else:
                    schema = SCHEMAS.get(step.schema_name)
                    yield RequestInput(
                        interrupt_id=interrupt_id, message=None, response_schema=schema
                    )
            if event := step.event:
                yield Event(
                    output=event.get("output"),
                    branch=event.get("branch"),
                    error_code=event.get("code"),
                    actions=EventActions(
                        route=event.get("route"), state_delta=event.get("state", {})
                    ),
                )
            if step.say:
                yield types.ModelContent(step.say)
            if step.give is not None:
                yield None if step.give == "nothing" else step.give
            if step.echo:
                yield plain(given)
            if step.abort:
                self.stop.set()
            if step.hang:
                try:
                    await asyncio.Future()
                finally:
                    note("stopped")
            if step.fail:
                raise ERRORS[step.fail](f"{name} broke.")

    async def _launch(self, ctx: Context, launch: Launch) -> object:
        return await ctx.run_node(
            self.node(launch.node),
            launch.input,
            run_id=launch.id,
            use_as_output=launch.as_output,
            use_sub_branch=launch.sub_branch,
            override_branch=launch.branch,
            override_isolation_scope=launch.scope,
        )


def facts(event: Event, stage: Stage) -> Values:
    """What an event tells a client, without the random state that is saved with a sign-in."""
    others = [place(path) for path in (event.node_info.output_for or [])[1:]]
    call = next(iter(event.get_function_calls()), None)
    parts = event.content.parts if event.content else None
    told = {
        "output": None if event.output is None else plain(event.output),
        "alsoFor": [each for each in others if stage.launches(each)] or None,
        "route": event.actions.route,
        "state": None if call else event.actions.state_delta or None,
        "says": parts[0].text if parts else None,
        "asks": call
        and (call.id if call.name == "adk_request_input" else (call.args or {})["message"]),
    }
    told = {key: value for key, value in told.items() if value is not None}
    where = {
        "branch": event.branch,
        "scope": event.isolation_scope and place(event.isolation_scope),
    }
    return told and told | {key: value for key, value in where.items() if value}


def parts_of(turn: str | Turn, history: list[Event]) -> list[types.Part]:
    if isinstance(turn, str):
        return [types.Part(text=turn)]
    responses = [
        types.FunctionResponse(id=key, name="adk_request_input", response=response)
        for key, response in turn.answers.items()
    ]
    if turn.grant is not None or turn.credential is not None:
        calls = [call for event in history for call in event.get_function_calls()]
        call = [each for each in calls if each.name == "adk_request_credential"][-1]
        response = turn.credential or (call.args or {})["authConfig"] | turn.grant
        responses.append(types.FunctionResponse(id=call.id, name=call.name, response=response))
    return [*turn.parts, *(types.Part(function_response=each) for each in responses)]


async def play(stage: Stage, turns: list[str | Turn]) -> list[Values]:
    runner = InMemoryRunner(node=stage.node("main"), app_name="stage")
    session = await runner.session_service.create_session(app_name="stage", user_id="director")
    history: list[Event] = []
    reports = []
    for turn in turns:
        stage.ran, stage.notes, stage.stop = {}, {}, asyncio.Event()
        told: Log = {}
        errors: dict[str, list[str]] = {}
        scopes: dict[str, list[str]] = {}
        failure = None
        try:
            async for event in runner.run_async(
                user_id="director",
                session_id=session.id,
                new_message=types.Content(role="user", parts=parts_of(turn, history)),
                abort_signal=stage.stop,
            ):
                history.append(event)
                at = place(event.node_info.path or event.author)
                if said := facts(event, stage):
                    told.setdefault(at, []).append(said)
                if not event.author:
                    told.setdefault(at, []).append("no author")
                if not event.invocation_id:
                    told.setdefault(at, []).append("no invocation")
                if event.error_code in ERRORS:
                    errors.setdefault(at, []).append(event.error_code)
                    if event.isolation_scope:
                        scopes[at] = [f"in {event.isolation_scope} on {event.branch}"]
        except Exception as error:
            failure = name_of(error)
        await idle(3)
        # Every failed attempt has an event here, so the last one and their number give the verdict.
        blamed = {
            at: [f"{codes[-1]} x{len(codes)}", *scopes.get(at, [])]
            for at, codes in errors.items()
            if failure
        }
        report = {
            "ran": stage.ran,
            "notes": stage.notes,
            "told": told,
            "blamed": blamed,
            "failure": failure,
        }
        reports.append({key: value for key, value in report.items() if value})
    return reports


async def rehearse(title: str, plan: dict[str, Any]) -> dict[str, object]:
    """Runs the node `main` of a plan in a runner of its own, and reports each turn."""
    parsed = Plan.model_validate(plan)
    return {"title": title, "turns": await play(Stage(parsed.nodes), parsed.turns)}


def draw(title: str, plan: dict[str, Any]) -> dict[str, object]:
    """Builds the node `main` of a plan, and lists its edges or the nodes at fault."""
    stage = Stage(Plan.model_validate(plan).nodes)
    try:
        main = stage.node("main")
    except ValueError as error:
        # Pydantic's own text quotes the whole input.
        text = error.errors()[0]["msg"] if isinstance(error, ValidationError) else str(error)
        names = [name for name in ("ant", "bee", "cat", "dog") if name in re.split(r"\W", text)]
        return {"title": title, "refused": True, "names": names}
    edges = main.graph.edges if isinstance(main, Workflow) and main.graph else []
    return {
        "title": title,
        "edges": [
            [edge.from_node.name, edge.to_node.name, "always" if edge.route is None else edge.route]
            for edge in edges
        ],
    }


root_agent = LlmAgent(
    name="director",
    model="gemini-2.5-flash",
    instruction="Try out workflows.",
    tools=[rehearse, draw],
)
