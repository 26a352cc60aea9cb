"""Stands in as an agent, to write the outline of the real one. core/outline.ts has its fields."""

import inspect
import json
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import CodeType
from typing import Any

from google.adk.cli.utils.agent_loader import AgentLoader
from google.adk.tools.function_tool import FunctionTool

KINDS = {
    "LlmAgent": "llm",
    "SequentialAgent": "sequence",
    "ParallelAgent": "parallel",
    "LoopAgent": "loop",
    "Workflow": "workflow",
    "FunctionNode": "function",
    "_ToolNode": "tool",
    "ToolNode": "tool",
    "RemoteA2aAgent": "remote",
}
TOOL_KINDS = {
    "AgentTool": "agent",
    "NodeTool": "node",
    "BaseNode": "node",
    "FunctionTool": "function",
    "BaseToolset": "toolset",
}
HOOKS = [
    *(
        f"{when}_{what}"
        for what in ("run", "agent", "model", "tool")
        for when in ("before", "after")
    ),
    *("on_user_message", "on_event", "on_model_error", "on_tool_error"),
]
MAX_LITERAL = 80


def outline_of(loaded: Any) -> dict[str, Any]:
    is_app = hasattr(loaded, "plugins")
    root = loaded.root_agent if is_app else loaded
    members: dict[str, Any] = {}
    to_launch: list[Any] = []
    visit(root, members, to_launch)
    declared = dict(members)
    while to_launch:
        visit(to_launch.pop(0), members, to_launch)
    launched = {name: member for name, member in members.items() if name not in declared}
    plugins = [describe_plugin(plugin) for plugin in (loaded.plugins if is_app else [])]
    app = describe_app(loaded) if is_app else None
    return present(
        root=root.name, members=declared, launched=launched or None, plugins=plugins, app=app
    )


def visit(member: Any, members: dict[str, Any], to_launch: list[Any]) -> None:
    # A parallel worker stands for the node that it wraps.
    member = field(member, "_node") or member
    if member.name in members:
        return
    nodes = field(field(member, "graph"), "nodes") or []
    children = [
        each for each in [*(field(member, "sub_agents") or []), *nodes] if each.name != "__START__"
    ]
    names = [each.name for each in children]
    tools = [tool for tool in field(member, "tools") or [] if name_of(tool) not in names]
    launched = launched_by(field(member, "_func"))
    to_launch.extend(launched)
    members[member.name] = describe_member(member, names, tools) | present(
        launches=[each.name for each in launched] or None
    )
    wrapped = [
        tool if "BaseNode" in classes_of(tool) else field(tool, "agent") or field(tool, "node")
        for tool in tools
    ]
    for each in [*children, *filter(None, wrapped)]:
        visit(each, members, to_launch)


def launched_by(function: Any) -> list[Any]:
    """The nodes that a function names, if it launches any."""
    names = [name for code in code_of(function) for name in (*code.co_names, *code.co_freevars)]
    if "run_node" not in names:
        return []
    own = inspect.unwrap(function)
    outer = {**own.__globals__, **inspect.getclosurevars(own).nonlocals}
    values = [outer.get(name) for name in dict.fromkeys(names)]
    return [value for value in values if "BaseNode" in classes_of(value)]


def describe_member(member: Any, children: list[str], tools: list[Any]) -> dict[str, Any]:
    instruction = field(member, "instruction") or ""
    model, planner = field(member, "model"), field(member, "planner")
    executor = field(member, "code_executor")
    callbacks = {hook: field(member, f"{hook}_callback") for hook in HOOKS}
    return present(
        kind=kind_of(member, KINDS),
        description=member.description if hasattr(member, "sub_agents") else "",
        instruction=instruction if isinstance(instruction, str) else "(a function)",
        children=children,
        tools={name_of(tool): describe_tool(tool) for tool in tools},
        model=(model if isinstance(model, str) else field(model, "model")) or None,
        mode=field(member, "mode"),
        outputKey=field(member, "output_key"),
        hasOutputSchema=field(member, "output_schema") is not None,
        omitsHistory=field(member, "include_contents") == "none",
        asksForHistory=field(member, "include_contents") == "default"
        and "include_contents" in member.model_fields_set,
        keepsFromParent=field(member, "disallow_transfer_to_parent"),
        keepsFromPeers=field(member, "disallow_transfer_to_peers"),
        retries=field(member, "retry_config") is not None,
        startsBranchesAtOnce=getattr(member, "max_concurrency", 0) is None,
        gated=bool(field(field(member, "tool"), "_require_confirmation")),
        staticInstruction=texts_of(field(member, "static_instruction")),
        planner=type(planner).__name__ if planner else None,
        codeExecutor=type(executor).__name__ if executor else None,
        hooks=[camel_case(hook) for hook, callback in callbacks.items() if callback],
        literals=literals_of([*callbacks.values(), field(member, "_func")]),
        closingLiterals=literals_of([callbacks["after_agent"]]) or None,
    )


def describe_tool(tool: Any) -> dict[str, Any]:
    is_bare = not hasattr(tool, "name") and callable(tool)
    kind = "function" if is_bare else kind_of(tool, TOOL_KINDS)
    function = tool if is_bare else field(tool, "func")
    text = tool.__doc__ if is_bare else field(tool, "description")
    code = type(tool) if kind == "other" else function
    names = field(tool, "tool_filter")
    is_shipped = str(field(code, "__module__")).startswith("google.adk.")
    return present(
        kind=kind,
        description="" if kind == "toolset" else " ".join((text or "").split()),
        declaration=declaration_of(tool, is_bare),
        shipped=is_shipped,
        usersOwn=function is not None
        and not str(field(function, "__module__")).startswith("google.adk."),
        longRunning=field(tool, "is_long_running"),
        gated=bool(field(tool, "_require_confirmation")),
        skipsSummarization=field(tool, "skip_summarization"),
        propagatesGrounding=field(tool, "propagate_grounding_metadata"),
        usesState=any("state" in code.co_names for code in code_of(function)),
        takesContext=any(takes_context(code) for code in code_of(function)),
        mcp="McpToolset" in classes_of(tool),
        prefix=field(tool, "tool_name_prefix"),
        filter=names if isinstance(names, list) and names else None,
        literals=literals_of([function]),
    )


def declaration_of(tool: Any, is_bare: bool) -> Any:
    try:
        declaration = field(FunctionTool(tool) if is_bare else tool, "_get_declaration")()
        return declaration.model_dump(mode="json", by_alias=True, exclude_none=True)
    except Exception:
        # Not every tool has one. Where it cannot be built, the run that offers the tool says so.
        return None


def describe_plugin(plugin: Any) -> dict[str, Any]:
    methods = {hook: field(type(plugin), f"{hook}_callback") for hook in HOOKS}
    own = {
        hook: method
        for hook, method in methods.items()
        if method and not method.__qualname__.startswith("BasePlugin.")
    }
    return {
        "kind": type(plugin).__name__,
        "hooks": [camel_case(hook) for hook in own],
        "literals": literals_of([*own.values(), *vars(type(plugin)).values()]),
    }


def describe_app(app: Any) -> dict[str, Any]:
    return present(
        name=app.name,
        resumable=field(field(app, "resumability_config"), "is_resumable"),
        compacts=field(app, "events_compaction_config") is not None,
        compactor=describe_compactor(field(app, "events_compaction_config")),
        cachesContext=field(app, "context_cache_config") is not None,
    )


def describe_compactor(config: Any) -> dict[str, Any] | None:
    if field(config, "token_threshold") is None:
        return None
    return present(
        kind=type(config).__name__,
        tokenThreshold=config.token_threshold,
        eventRetentionSize=config.event_retention_size,
    )


def texts_of(content: Any) -> list[str] | None:
    if content is None or isinstance(content, str):
        return [content] if content else None
    parts = content if isinstance(content, list) else field(content, "parts") or [content]
    texts = [part if isinstance(part, str) else field(part, "text") for part in parts]
    return [text for text in texts if text]


def literals_of(functions: Iterable[Any]) -> list[str]:
    constants = [each for code in code_of(list(functions)) for each in code.co_consts]
    # The keys of a dict display are one constant.
    flat = [item for each in constants for item in (each if isinstance(each, tuple) else [each])]
    return sorted({text for text in flat if isinstance(text, str) and 0 < len(text) <= MAX_LITERAL})


def code_of(source: Any) -> Iterator[CodeType]:
    if isinstance(source, list):
        for each in source:
            yield from code_of(each)
    elif isinstance(source, CodeType):
        yield source
        yield from code_of(list(source.co_consts))
    elif inspect.isfunction(source) or inspect.ismethod(source):
        yield from code_of(field(inspect.unwrap(source), "__code__"))


def takes_context(code: CodeType) -> bool:
    parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return any(name.endswith(("context", "ctx")) for name in parameters)


def name_of(tool: Any) -> str:
    return str(field(tool, "name") or field(tool, "__name__") or "(a toolset)")


def classes_of(value: Any) -> list[str]:
    return [each.__name__ for each in type(value).__mro__]


def kind_of(value: Any, kinds: dict[str, str]) -> str:
    return next((kinds[name] for name in classes_of(value) if name in kinds), "other")


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)


def field(owner: Any, name: str) -> Any:
    """Releases of the runtime differ in which fields they have."""
    return getattr(owner, name, None)


def present(**fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None and value is not False}


target = Path(os.environ["ADK_PARITY_AGENT"])
outline = outline_of(AgentLoader(str(target.parent)).load_agent(target.name))
Path(os.environ["ADK_PARITY_OUTLINE"]).write_text(json.dumps(outline))
sys.exit(0)
