import json
from collections.abc import AsyncGenerator
from typing import Any

from google.adk.agents import BaseAgent, InvocationContext, LlmAgent, RunConfig
from google.adk.apps import App
from google.adk.artifacts import InMemoryArtifactService
from google.adk.artifacts.base_artifact_service import ArtifactVersion
from google.adk.events import Event
from google.adk.plugins.save_files_as_artifacts_plugin import SaveFilesAsArtifactsPlugin
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService
from google.genai import types

Values = dict[str, Any]
OWNER: Values = {"app_name": "post", "user_id": "ann"}
ADDRESSES = {"chart.png": "gs://harbour/chart.png", "local.png": "file:///local.png"}


class Store(InMemoryArtifactService):
    """Gives some files an address, as a cloud store would, and fails on others."""

    async def save_artifact(self, **request: Any) -> int:
        if request["filename"] == "huge.png":
            raise OSError("The store is full.")
        return await super().save_artifact(**request)

    async def get_artifact_version(self, **request: Any) -> ArtifactVersion | None:
        if request["filename"] == "lost.png":
            raise OSError("The index is down.")
        found = await super().get_artifact_version(**request)
        if found and (address := ADDRESSES.get(request["filename"])):
            return found.model_copy(update={"canonical_uri": f"{address}#{request['version']}"})
        return found


def shown(part: types.Part) -> object:
    if part.file_data:
        return part.file_data.model_dump(by_alias=True, exclude_none=True)
    return part.inline_data.display_name if part.inline_data else part.text


class Echo(BaseAgent):
    """Reports the message as the session holds it."""

    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        first, store = ctx.session.events[0], ctx.artifact_service
        content = first.content or types.Content()
        heard = {
            "role": content.role,
            "parts": [shown(part) for part in content.parts or []],
            "files": store and await store.list_artifact_keys(**OWNER, session_id=ctx.session.id),
            "metadata": first.custom_metadata,
            "limit": ctx.run_config and ctx.run_config.max_llm_calls,
        }
        text = json.dumps(heard).replace(ctx.invocation_id, "INVOCATION")
        yield Event(
            invocation_id=ctx.invocation_id, author=self.name, content=types.ModelContent(text)
        )


async def deliver(letter: Values) -> Values:
    sessions = InMemorySessionService()
    # adk-python's own `save_input_blobs_as_artifacts` is deprecated in favour of this plugin.
    app = App(
        name="post",
        root_agent=Echo(name="echo"),
        plugins=[SaveFilesAsArtifactsPlugin()] if letter.get("saveFiles") else [],
    )
    runner = Runner(
        app=app,
        session_service=sessions,
        artifact_service=None if letter.get("withoutStore") else Store(),
    )
    limit: Values = {"max_llm_calls": letter["limit"]} if "limit" in letter else {}
    session = await sessions.create_session(**OWNER)
    heard = None
    async for event in runner.run_async(
        user_id="ann",
        session_id=letter.get("sessionId", session.id),
        new_message=types.Content.model_validate({"parts": letter["parts"]}),
        run_config=RunConfig(custom_metadata=letter.get("metadata"), **limit),
    ):
        if event.content and event.content.parts:
            heard = json.loads(event.content.parts[0].text or "null")
    await sessions.delete_session(**OWNER, session_id=session.id)
    return {"heard": heard, "sessionsLeft": len((await sessions.list_sessions(**OWNER)).sessions)}


async def send(title: str, letter: Values) -> Values:
    """Sends a message through a runner of its own."""
    try:
        return {title: await deliver(letter)}
    except ValueError as error:
        return {
            title: {"refused": True, "namesSession": str(letter.get("sessionId")) in str(error)}
        }


root_agent = LlmAgent(
    name="postman", model="gemini-2.5-flash", instruction="Send the letters.", tools=[send]
)
