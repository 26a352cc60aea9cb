from typing import Any

from fastapi.openapi.models import APIKey
from google.adk.agents import Context
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.auth import AuthConfig, AuthCredential, AuthCredentialTypes
from google.adk.models import LlmRequest
from google.adk.tools import (
    BaseTool,
    FunctionTool,
    LongRunningFunctionTool,
    exit_loop,
    get_user_choice,
    request_input,
)
from google.adk.tools.base_toolset import BaseToolset
from google.genai import types

from .lines import Values, as_json
from .stage import Stage

OK = {"ok": True}


async def act(stage: Stage, args: Values, context: Context) -> object:
    """Does what its arguments say."""
    decision = context.tool_confirmation
    answer = (
        decision and f" on {as_json([decision.confirmed, decision.hint or None, decision.payload])}"
    )
    stage.note(f"tool ran {context.function_call_id}{answer or ''}")
    if args.get("fail"):
        raise RuntimeError("«jammed»")
    if args.get("write"):
        context.state.update(args["write"])
    if args.get("save"):
        await context.save_artifact(args["save"], types.Part(text=args["text"]))
    if args.get("transfer"):
        context.actions.transfer_to_agent = args["transfer"]
    if args.get("escalate"):
        context.actions.escalate = True
    if args.get("skip"):
        context.actions.skip_summarization = True
    if args.get("sign_in"):
        context.request_credential(
            AuthConfig(
                credential_key="gate",
                auth_scheme=APIKey.model_validate({"in": "header", "name": "key"}),
                raw_auth_credential=AuthCredential(
                    auth_type=AuthCredentialTypes.API_KEY, api_key="made-up"
                ),
            )
        )
    return args.get("returns", OK)


async def look_up(args: Values, context: Context) -> object:
    service = context.get_invocation_context().artifact_service
    session = context.session
    key: Values = {
        "app_name": session.app_name,
        "user_id": session.user_id,
        "session_id": session.id,
    }
    if "keep" in args:
        return await context.save_artifact(args["keep"], types.Part(text="Kept"))
    if "load" in args:
        part = await context.load_artifact(args["load"], args.get("version"))
        return part and part.text
    if "recall" in args:
        return len((await context.search_memory(args["recall"])).memories)
    if service and "remove" in args:
        await service.delete_artifact(**key, filename=args["remove"])
    if not service or "versions" not in args:
        return await context.list_artifacts()
    key["filename"] = args["versions"]
    first = await service.get_artifact_version(**key, version=0)
    return [
        await service.list_versions(**key),
        [each.version for each in await service.list_artifact_versions(**key)],
        first and first.version,
    ]


class Declared(BaseTool):
    def _get_declaration(self) -> types.FunctionDeclaration:
        return types.FunctionDeclaration(name=self.name, description=self.description)


class LookUp(Declared):
    async def run_async(self, *, args: Values, tool_context: Context) -> object:
        try:
            return {"found": await look_up(args, tool_context)}
        except ValueError:
            return {"refused": True}


class Plain(Declared):
    """A tool without a gate of its own, which takes a note whenever it is offered to the model."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(name="plain", description="Acts.")
        self.stage = stage

    async def process_llm_request(self, *, tool_context: Context, llm_request: LlmRequest) -> None:
        self.stage.note(f"tool offered in {tool_context.agent_name}")
        await super().process_llm_request(tool_context=tool_context, llm_request=llm_request)

    async def run_async(self, *, args: Values, tool_context: Context) -> object:
        return await act(self.stage, args, tool_context)


class Kit(BaseToolset):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    async def get_tools(self, readonly_context: ReadonlyContext | None = None) -> list[BaseTool]:
        return []

    async def close(self) -> None:
        self.stage.note("toolset closed")


def prop(stage: Stage, name: str) -> BaseTool | BaseToolset:
    async def acting(
        tool_context: Context,
        returns: Any = OK,
        fail: bool = False,
        write: Values | None = None,
        save: str = "",
        text: str = "",
        transfer: str = "",
        escalate: bool = False,
        skip: bool = False,
        sign_in: bool = False,
    ) -> object:
        """Acts."""
        return await act(stage, locals(), tool_context)

    def is_first(tool_context: Context, **args: object) -> bool:
        return tool_context.function_call_id == "c1"

    acting.__name__ = name
    match name:
        case "gated":
            return FunctionTool(acting, require_confirmation=True)
        case "gated_by_id":
            return FunctionTool(acting, require_confirmation=is_first)
        case "job":
            return LongRunningFunctionTool(acting)
        case "look_up":
            return LookUp(name=name, description="Acts.")
        case "plain":
            return Plain(stage)
        case "kit":
            return Kit(stage)
        case _:
            built_in: list[BaseTool] = [FunctionTool(exit_loop), get_user_choice, request_input]
            return next((tool for tool in built_in if tool.name == name), FunctionTool(acting))
