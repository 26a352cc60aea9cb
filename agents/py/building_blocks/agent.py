import inspect
import json
import os
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

from fastapi.openapi.models import APIKey
from google.adk.agents import (
    BaseAgent,
    Context,
    InvocationContext,
    LlmAgent,
    LoopAgent,
    ParallelAgent,
    RunConfig,
    SequentialAgent,
)
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.apps import App, ResumabilityConfig
from google.adk.auth import AuthConfig
from google.adk.code_executors import BuiltInCodeExecutor
from google.adk.events import Event
from google.adk.examples import BaseExampleProvider, Example
from google.adk.flows.llm_flows.auto_flow import AutoFlow
from google.adk.models import LlmRequest
from google.adk.plugins import BasePlugin, PluginManager
from google.adk.plugins.global_instruction_plugin import GlobalInstructionPlugin
from google.adk.runners import InMemoryRunner, Runner
from google.adk.sessions import InMemorySessionService, Session
from google.adk.tools import (
    AgentTool,
    BaseTool,
    ExampleTool,
    FunctionTool,
    LongRunningFunctionTool,
    exit_loop,
    get_user_choice,
    request_input,
)
from google.adk.tools.base_toolset import BaseToolset
from google.genai import types
from pydantic import BaseModel


class Routed(BaseAgent):
    """Stands for adk-js's `RoutedAgent`, which is a custom agent in adk-python."""


class Speed(BaseModel):
    knots: int


class Greeter(BasePlugin):
    async def before_agent_callback(
        self, *, agent: BaseAgent, callback_context: Context
    ) -> types.Content:
        return types.ModelContent(f"Hello {agent.name} in {callback_context.invocation_id}")

    async def after_agent_callback(
        self, *, agent: BaseAgent, callback_context: Context
    ) -> types.Content:
        return types.ModelContent(f"Bye {agent.name} in {callback_context.invocation_id}")


class Doorman(BasePlugin):
    async def before_run_callback(self, *, invocation_context: InvocationContext) -> types.Content:
        return types.ModelContent("Closed.")


class NoExamples(BaseExampleProvider):
    def get_examples(self, query: str) -> list[Example]:
        return []


class NoTools(BaseToolset):
    async def get_tools(self, readonly_context: ReadonlyContext | None = None) -> list[BaseTool]:
        return []


# adk-python has no such tool, so a port declares its own.
CONSOLIDATE = types.FunctionDeclaration(
    name="consolidate_context",
    description="Asks for the history to be summarised.",
    parameters=types.Schema(
        type=types.Type.OBJECT,
        properties={"detail": types.Schema(type=types.Type.STRING, description="What to keep.")},
    ),
)


def agent(name: str = "mate", **fields: Any) -> LlmAgent:
    return LlmAgent(name=name, **fields)


def sound() -> dict[str, str]:
    return {}


def callback_context() -> Context:
    session = Session(id="log", app_name="harbour", user_id="ann")
    return Context(
        InvocationContext(
            invocation_id="now", session=session, session_service=InMemorySessionService()
        )
    )


def cloned(child: str) -> object:
    original = Routed(name="desk", sub_agents=[agent(child)])
    copy = original.clone()
    return [
        [each.name, each.parent_agent is copy, each is original.sub_agents[0]]
        for each in copy.sub_agents
    ]


def agent_with_settings(settings: str) -> object:
    given = types.GenerateContentConfig.model_validate_json(settings)
    config = agent(generate_content_config=given).generate_content_config
    return config and config.model_dump(by_alias=True, exclude_none=True)


def agent_defaults(_: str) -> object:
    made = agent()
    config = made.generate_content_config or types.GenerateContentConfig()
    return [
        made.disallow_transfer_to_parent,
        made.disallow_transfer_to_peers,
        made.include_contents,
        config.model_dump(exclude_none=True),
    ]


def second_parent(_: str) -> object:
    children = [agent()]
    return [agent(name, sub_agents=children).name for name in ["skipper", "pilot"]]


def clone_shares_lists(_: str) -> object:
    original = agent(tools=[exit_loop])
    tools: list[Any] = [get_user_choice]
    copies = [original.clone(), original.clone({"name": "twin"})]
    return [
        *(copy.tools is original.tools for copy in copies),
        original.clone({"tools": tools}).tools is tools,
    ]


def runner_in_memory(_: str) -> object:
    runner = InMemoryRunner(agent=agent(), plugins=[BasePlugin("idle")])
    return [
        runner.app_name,
        *map(bool, [runner.artifact_service, runner.memory_service, runner.plugin_manager.plugins]),
    ]


def runner_of_app(_: str) -> object:
    app = App(
        name="harbour",
        root_agent=agent(),
        resumability_config=ResumabilityConfig(is_resumable=True),
    )
    runner = InMemoryRunner(app=app)
    config = runner.resumability_config
    return [runner.app_name, config and config.is_resumable, bool(runner.plugin_manager.plugins)]


def plugins_named(names: str) -> object:
    found = PluginManager([BasePlugin(name) for name in names.split(",")]).get_plugin("b")
    return found and found.name


async def agent_hooks_called(_: str) -> object:
    manager = PluginManager([Greeter("greeter")])
    hooks = [manager.run_before_agent_callback, manager.run_after_agent_callback]
    said = [await hook(agent=agent(), callback_context=callback_context()) for hook in hooks]
    return [content.parts[0].text for content in said if content and content.parts]


def agent_tool_result_on_vertex(kind: str) -> object:
    tool = AgentTool(agent(output_schema=Speed if kind == "typed" else None))
    with patch.dict(os.environ, GOOGLE_GENAI_USE_VERTEXAI="true"):
        declared = tool._get_declaration().model_dump(mode="json")
    return (declared["response"] or declared["response_json_schema"])["type"].upper()


def job_without_description(_: str) -> object:
    declaration = LongRunningFunctionTool(sound)._get_declaration()
    return declaration and declaration.description


def consolidation_declared(_: str) -> object:
    declared = CONSOLIDATE.model_dump(mode="json")
    parameters = declared["parameters"]
    detail = parameters["properties"]["detail"]
    return [
        declared["name"],
        bool(declared["description"]),
        parameters["type"],
        detail["type"],
        bool(detail["description"]),
    ]


def agent_of_a_bare_invocation(_: str) -> object:
    found = callback_context().get_invocation_context().agent
    if found is None:
        raise ValueError("The invocation has no agent.")
    return found.name


async def executor_for_composed_calls(given: str) -> object:
    own = BuiltInCodeExecutor() if given == "own" else None
    mate = agent(model="gemini-2.5-flash", code_executor=own)
    runner = InMemoryRunner(agent=mate, plugins=[Doorman("doorman")])
    await runner.run_debug("Go", run_config=RunConfig(support_cfc=True), quiet=True)
    return [isinstance(mate.code_executor, BuiltInCodeExecutor), mate.code_executor is own]


async def request_for_a_sequence(_: str) -> object:
    said = Event(author="user", content=types.UserContent("Go"))
    context = InvocationContext(
        invocation_id="now",
        agent=SequentialAgent(name="line", sub_agents=[agent()]),
        session=Session(id="log", app_name="harbour", user_id="ann", events=[said]),
        session_service=InMemorySessionService(),
        run_config=RunConfig(),
    )
    request = LlmRequest()
    events, crashes = 0, 0
    for processor in AutoFlow().request_processors:
        try:
            events += len([event async for event in processor.run_async(context, request)])
        except (AttributeError, TypeError):
            crashes += 1
    return {
        "events": events,
        "crashes": crashes,
        "contents": len(request.contents),
        "tools": list(request.tools_dict),
    }


def blank_event(_: str) -> object:
    event = Event(author="mate")
    actions = event.actions
    return [
        event.invocation_id,
        actions.state_delta,
        actions.artifact_delta,
        actions.requested_auth_configs,
        actions.requested_tool_confirmations,
    ]


SAMPLES: dict[str, Callable[[], object]] = {
    "null": lambda: None,
    "text": lambda: "mate",
    "object": dict,
    "llm_agent": agent,
    "sequence": lambda: SequentialAgent(name="line"),
    "loop": lambda: LoopAgent(name="ring"),
    "parallel": lambda: ParallelAgent(name="fan"),
    "routed": lambda: Routed(name="desk"),
    "app": lambda: App(name="harbour", root_agent=agent()),
    "runner": lambda: InMemoryRunner(agent=agent()),
    "function_tool": lambda: FunctionTool(sound),
    "agent_tool": lambda: AgentTool(agent()),
    "toolset": NoTools,
    "examples": NoExamples,
}

KINDS: dict[str, type] = {
    "agent": BaseAgent,
    "llm_agent": LlmAgent,
    "sequence": SequentialAgent,
    "loop": LoopAgent,
    "parallel": ParallelAgent,
    "routed": Routed,
    "app": App,
    "runner": Runner,
    "tool": BaseTool,
    "function_tool": FunctionTool,
    "agent_tool": AgentTool,
    "toolset": BaseToolset,
    "examples": BaseExampleProvider,
}

ATTEMPTS: dict[str, Callable[[str], object]] = {
    "kinds_of": lambda sample: [
        kind for kind, of in KINDS.items() if isinstance(SAMPLES[sample](), of)
    ],
    "agent_named": lambda name: agent(name).name,
    "app_named": lambda name: App(name=name, root_agent=agent()).name,
    "app_without_agent": lambda _: App(name="harbour", root_agent=None).name,
    "agent_with_settings": agent_with_settings,
    "agent_defaults": agent_defaults,
    "given_parent": lambda _: agent(parent_agent=agent("skipper")).root_agent.name,
    "second_parent": second_parent,
    "clone_with_parent": lambda _: agent().clone({"parent_agent": agent("skipper")}).name,
    "clone_of_child": lambda _: agent(parent_agent=agent("skipper")).clone().root_agent.name,
    "clone_shares_lists": clone_shares_lists,
    "clone_of_routed_list": lambda _: cloned("day"),
    "clone_of_routed_map": lambda _: cloned("early"),
    "resumable": lambda given: ResumabilityConfig(**json.loads(given)).is_resumable,
    "runner_without_agent": lambda _: (
        Runner(app_name="harbour", session_service=InMemorySessionService()).app_name
    ),
    "runner_in_memory": runner_in_memory,
    "runner_of_app": runner_of_app,
    "plugins_named": plugins_named,
    "agent_hooks_called": agent_hooks_called,
    "agent_tool_result_on_vertex": agent_tool_result_on_vertex,
    "global_instruction_name": lambda _: GlobalInstructionPlugin("Be brief.").name,
    "tool_named_by_function": lambda _: FunctionTool(sound).name,
    "job_without_description": job_without_description,
    "built_in_descriptions": lambda _: [
        bool(tool.description) for tool in [FunctionTool(exit_loop), get_user_choice, request_input]
    ],
    "consolidation_declared": consolidation_declared,
    "example_tool": lambda _: [ExampleTool([]).name, ExampleTool([]).description],
    "example_tool_called": lambda _: ExampleTool([]).run_async(
        args={}, tool_context=callback_context()
    ),
    "confirmation_outside_a_call": lambda _: callback_context().request_confirmation(hint="Sure?"),
    "credential_outside_a_call": lambda _: callback_context().request_credential(
        AuthConfig(
            credential_key="gate",
            auth_scheme=APIKey.model_validate({"in": "header", "name": "key"}),
        )
    ),
    "agent_of_a_bare_invocation": agent_of_a_bare_invocation,
    "executor_for_composed_calls": executor_for_composed_calls,
    "request_for_a_sequence": request_for_a_sequence,
    "blank_event": blank_event,
}


async def attempt(title: str, value: str) -> dict[str, object]:
    """Builds something from the library and says what came of it."""
    try:
        made = ATTEMPTS[title](value)
        return {title: {"made": await made if inspect.isawaitable(made) else made}}
    except (ValueError, NotImplementedError):
        return {title: {"refused": True}}


root_agent = LlmAgent(
    name="shipwright", model="gemini-2.5-flash", instruction="Try the parts.", tools=[attempt]
)
