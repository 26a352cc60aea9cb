from functools import partial

from google.adk.agents import Context, InvocationContext
from google.adk.events import Event
from google.adk.models import LlmRequest, LlmResponse
from google.adk.plugins import BasePlugin
from google.adk.tools import BaseTool
from google.genai import types

from .lines import FORGED, Values, as_json, content_line, content_of, quoted
from .stage import Stage

# What a hook does besides taking a note.
Cue = Values


def perform(stage: Stage, cue: Cue, line: str, context: Context | None) -> Cue:
    stage.note(f"{line} in {context.agent_name}" if context else line)
    if context and "write" in cue:
        context.state.update(cue["write"])
    if cue.get("fail"):
        raise RuntimeError("The hook broke.")
    return cue


def message(cue: Cue, role: str = "model") -> types.Content | None:
    return content_of(role, cue["say"]) if "say" in cue else None


def response(cue: Cue) -> LlmResponse | None:
    return LlmResponse(content=message(cue)) if "say" in cue else None


def call_line(tool: BaseTool, *values: object) -> str:
    return f"{tool.name} {as_json(values)}"


def callbacks(stage: Stage, cues: dict[str, list[Cue]]) -> Values:
    def around(hook: str, cue: Cue, callback_context: Context) -> types.Content | None:
        return message(perform(stage, cue, hook, callback_context))

    def before_model(
        hook: str, cue: Cue, callback_context: Context, llm_request: LlmRequest
    ) -> LlmResponse | None:
        line = f"{hook} {content_line(llm_request.contents[-1])}"
        return response(perform(stage, cue, line, callback_context))

    def after_model(
        hook: str, cue: Cue, callback_context: Context, llm_response: LlmResponse
    ) -> LlmResponse | None:
        line = f"{hook} {content_line(llm_response.content)}"
        return response(perform(stage, cue, line, callback_context))

    def before_tool(
        hook: str, cue: Cue, tool: BaseTool, args: Values, tool_context: Context
    ) -> object:
        return perform(stage, cue, f"{hook} {call_line(tool, args)}", tool_context).get("returns")

    def after_tool(
        hook: str,
        cue: Cue,
        tool: BaseTool,
        args: Values,
        tool_context: Context,
        tool_response: object,
    ) -> object:
        line = f"{hook} {call_line(tool, args, tool_response)}"
        return perform(stage, cue, line, tool_context).get("returns")

    fields: Values = {
        "beforeAgent": ("before_agent_callback", around),
        "afterAgent": ("after_agent_callback", around),
        "beforeModel": ("before_model_callback", before_model),
        "afterModel": ("after_model_callback", after_model),
        "beforeTool": ("before_tool_callback", before_tool),
        "afterTool": ("after_tool_callback", after_tool),
    }
    return {
        field: [partial(callback, hook, cue) for cue in cues[hook]]
        for hook, (field, callback) in fields.items()
        if hook in cues
    }


class Prompter(BasePlugin):
    def __init__(self, name: str, stage: Stage, cues: dict[str, Cue]) -> None:
        super().__init__(name)
        self.stage = stage
        self.cues = cues

    def cue(self, hook: str, seen: str, context: Context | None = None) -> Cue:
        if hook not in self.cues:
            return {}
        return perform(self.stage, self.cues[hook], f"{self.name}.{hook} {seen}", context)

    async def on_user_message_callback(
        self, *, invocation_context: InvocationContext, user_message: types.Content
    ) -> types.Content | None:
        agent = invocation_context.agent
        seen = f"{content_line(user_message)} from {invocation_context.user_id}"
        return message(self.cue("message", f"{seen} to {agent and agent.name}"), "user")

    async def before_run_callback(
        self, *, invocation_context: InvocationContext
    ) -> types.Content | None:
        return message(self.cue("beforeRun", invocation_context.app_name))

    async def on_event_callback(
        self, *, invocation_context: InvocationContext, event: Event
    ) -> Event | None:
        cue = self.cue("event", f"{content_line(event.content)} for {invocation_context.user_id}")
        if "say" not in cue:
            return None
        given = {key: cue[key] for key in ("author", "branch") if key in cue}
        return Event(content=message(cue), **FORGED, **given)

    async def after_run_callback(self, *, invocation_context: InvocationContext) -> None:
        self.cue("afterRun", invocation_context.session.id)

    async def before_model_callback(
        self, *, callback_context: Context, llm_request: LlmRequest
    ) -> LlmResponse | None:
        # adk-python has no hook for the selection of tools, so they are taken out of the request.
        if tools := llm_request.tools_dict:
            keep = self.cue("selection", ",".join(tools), callback_context).get("keep", tools)
            llm_request.tools_dict = {name: tool for name, tool in tools.items() if name in keep}
        seen = content_line(llm_request.contents[-1])
        return response(self.cue("beforeModel", seen, callback_context))

    async def after_model_callback(
        self, *, callback_context: Context, llm_response: LlmResponse
    ) -> LlmResponse | None:
        return response(
            self.cue("afterModel", content_line(llm_response.content), callback_context)
        )

    async def on_model_error_callback(
        self, *, callback_context: Context, llm_request: LlmRequest, error: Exception
    ) -> LlmResponse | None:
        return response(self.cue("modelError", f"{llm_request.model} {error}", callback_context))

    async def before_tool_callback(
        self, *, tool: BaseTool, tool_args: Values, tool_context: Context
    ) -> Values | None:
        return self.cue("beforeTool", call_line(tool, tool_args), tool_context).get("returns")

    async def after_tool_callback(
        self, *, tool: BaseTool, tool_args: Values, tool_context: Context, result: Values
    ) -> Values | None:
        return self.cue("afterTool", call_line(tool, tool_args, result), tool_context).get(
            "returns"
        )

    async def on_tool_error_callback(
        self, *, tool: BaseTool, tool_args: Values, tool_context: Context, error: Exception
    ) -> Values | None:
        seen = call_line(tool, tool_args, *quoted(str(error)))
        return self.cue("toolError", seen, tool_context).get("returns")
