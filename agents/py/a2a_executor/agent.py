"""Serves an agent that plays a row's events, and reports what the A2A executor makes of them."""

import json
from collections.abc import AsyncGenerator

from a2a.compat.v0_3 import types as wire
from a2a.compat.v0_3.request_handler import RequestHandler03
from a2a.server.agent_execution import RequestContext
from a2a.server.context import ServerCallContext
from a2a.server.events import Event as A2aEvent
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.tasks import InMemoryTaskStore
from a2a.types import (
    AgentCapabilities,
    AgentCard,
    TaskArtifactUpdateEvent,
    TaskState,
    TaskStatusUpdateEvent,
)
from google.adk.a2a.converters import FileUriPolicy
from google.adk.a2a.executor.a2a_agent_executor import A2aAgentExecutor
from google.adk.a2a.executor.config import A2aAgentExecutorConfig, ExecuteInterceptor
from google.adk.a2a.executor.executor_context import ExecutorContext
from google.adk.agents import BaseAgent, InvocationContext
from google.adk.events import Event
from google.adk.runners import InMemoryRunner, Runner
from google.genai import types
from stored_rows import Json, pick, row_agent

CARD = AgentCard(capabilities=AgentCapabilities(streaming=True))


def player_of(plays: list[Json | str]) -> BaseAgent:
    class Player(BaseAgent):
        async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
            origin: Json = {"author": self.name, "invocationId": ctx.invocation_id}
            for played in plays:
                if isinstance(played, dict):
                    yield Event.model_validate_json(json.dumps(origin | played))
                elif played == "echo" and ctx.user_content:
                    content = types.Content(role="model", parts=ctx.user_content.parts)
                    yield Event(content=content, **origin)
                else:
                    raise RuntimeError("The belt is jammed.")

    return Player(name="sorter")


def hooks_of(hooks: str, runner: Runner, heard: list[Json]) -> ExecuteInterceptor:
    at_start: Json = {}

    async def before(request: RequestContext) -> RequestContext:
        if hooks == "before-raises":
            raise RuntimeError("Closed today.")
        heard.append({"before": request.context_id})
        # The executor's context holds neither the session nor the message here.
        session = await runner.session_service.get_session(
            app_name=runner.app_name,
            user_id=f"A2A_USER_{request.context_id}",
            session_id=str(request.context_id),
        )
        at_start["state"] = session.state if session else {}
        at_start["earlierEvents"] = len(session.events) if session else 0
        at_start["asked"] = request.get_user_input()
        return request

    async def after_event(context: ExecutorContext, update: A2aEvent, event: Event) -> A2aEvent:
        if isinstance(update, TaskArtifactUpdateEvent):
            update.artifact.name = f"by {event.author}"
        return update

    async def after(context: ExecutorContext, last: TaskStatusUpdateEvent) -> TaskStatusUpdateEvent:
        if hooks == "after-raises":
            raise RuntimeError("The ledger is full.")
        state = TaskState.Name(last.status.state).removeprefix("TASK_STATE_").lower()
        session = [context.app_name, context.user_id, context.session_id]
        heard.append({"after": state.replace("_", "-"), "session": session, **at_start})
        return last

    return ExecuteInterceptor(before_agent=before, after_event=after_event, after_agent=after)


async def serve(row: Json) -> Json:
    plays: list[Json | str] = []
    runner = InMemoryRunner(player_of(plays), app_name="post")
    heard: list[Json] = []

    async def make_runner() -> Runner:
        return runner

    executor = A2aAgentExecutor(
        runner=make_runner if row.get("runner") == "factory" else runner,
        config=A2aAgentExecutorConfig(
            # adk-js admits every address.
            file_uri_policy=FileUriPolicy.allow_all(),
            execute_interceptors=[hooks_of(row["hooks"], runner, heard)] if "hooks" in row else [],
        ),
        force_new_version=True,
    )
    handler = RequestHandler03(DefaultRequestHandler(executor, InMemoryTaskStore(), CARD))
    tasks: dict[int, str] = {}
    artifacts: list[str] = []
    streams: list[list[Json]] = []
    for number, request in enumerate(row["requests"], 1):
        plays[:] = request.get("plays", [])
        message = {
            "role": "user",
            "messageId": f"m{number}",
            "contextId": "c1",
            "taskId": tasks.get(request.get("task")),
            "parts": request.get("parts", [{"kind": "text", "text": "Sort it."}]),
        }
        call = wire.SendMessageRequest.model_validate({"id": 1, "params": {"message": message}})
        streams.append([])
        try:
            async for response in handler.on_message_send_stream(call, ServerCallContext()):
                update = response.result.model_dump(mode="json", by_alias=True, exclude_none=True)
                tasks[number] = update.get("taskId") or update["id"]
                update["taskNumber"] = min(key for key in tasks if tasks[key] == tasks[number])
                if artifact_id := update.get("artifact", {}).get("artifactId"):
                    if artifact_id not in artifacts:
                        artifacts.append(artifact_id)
                    update["artifactNumber"] = artifacts.index(artifact_id) + 1
                streams[-1].append(pick(update, row["updates"]))
        except RuntimeError:
            streams[-1].append({"raised": True})
    return {"streams": streams} | ({"heard": heard} if "hooks" in row else {})


root_agent = row_agent("a2a_executor", serve)
