"""Makes an agent's A2A application with a row's options, and calls it as its card says."""

from collections.abc import AsyncGenerator
from hmac import compare_digest
from urllib.parse import urlparse

import httpx
from a2a.client.card_resolver import parse_agent_card
from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.agents import BaseAgent, InvocationContext
from google.adk.agents.run_config import StreamingMode
from google.adk.artifacts import InMemoryArtifactService
from google.adk.events import Event
from google.adk.memory import InMemoryMemoryService
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService
from google.genai import types
from starlette.applications import Starlette
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import Response
from stored_rows import Json, pick, row_agent


def guard(app: Starlette, row: Json, users: list[Json]) -> None:
    """to_a2a() knows no authentication, so a port has to add it."""
    if "token" not in row:
        if not row.get("options", {}).get("allowUnauthenticated"):
            raise ValueError("Give a token, or allow anyone.")
        return
    token = row["token"].strip()
    if not token:
        raise ValueError("The token is empty.")

    async def check(request: Request, call_next: RequestResponseEndpoint) -> Response:
        if request.method == "POST":
            scheme, _, credential = request.headers.get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not compare_digest(credential, token):
                return Response(status_code=401)
            users.append({"isAuthenticated": True, "userName": "a2a-bearer-token"})
        return await call_next(request)

    app.add_middleware(BaseHTTPMiddleware, dispatch=check)


async def call(card: Json, client: httpx.AsyncClient, given: Json) -> str:
    urls = {each["protocolBinding"]: each["url"] for each in card["supportedInterfaces"]}
    url = urls.get(given.get("transport", "JSONRPC"))
    if url is None:
        return "not offered"
    parts = [{"kind": "text", "text": "a" * given.get("letters", 1)}]
    message = {"kind": "message", "role": "user", "messageId": "m1", "parts": parts}
    params = {"message": message, "configuration": {"blocking": True}}
    response = await client.post(
        urlparse(url).path,
        json={"jsonrpc": "2.0", "id": 1, "method": "message/send", "params": params},
        headers=pick(given, ["authorization"]),
    )
    return str(response.json()["result"]["status"]["state"]) if response.is_success else "refused"


async def serve(row: Json) -> Json:
    sessions = InMemorySessionService()
    memory = InMemoryMemoryService()
    artifacts = InMemoryArtifactService()
    runs: list[Json] = []
    users: list[Json] = []

    class Witness(BaseAgent):
        async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
            key: Json = {"app_name": ctx.app_name, "user_id": ctx.user_id}
            key["session_id"] = ctx.session.id
            if ctx.artifact_service:
                slip = types.Part(text="Sorted.")
                await ctx.artifact_service.save_artifact(filename="slip", artifact=slip, **key)
            parts = ctx.user_content.parts if ctx.user_content else None
            mode = ctx.run_config.streaming_mode if ctx.run_config else None
            runs.append(
                {
                    "app": ctx.app_name,
                    "letters": len(parts[0].text or "") if parts else None,
                    "streams": mode == StreamingMode.SSE,
                    "ownSessions": ctx.session_service is sessions,
                    "ownMemory": ctx.memory_service is memory,
                    "ownArtifacts": await artifacts.list_artifact_keys(**key),
                }
            )
            content = types.ModelContent("Sorted.")
            yield Event(author=self.name, invocation_id=ctx.invocation_id, content=content)

    agent = Witness(name="sorter")
    options = row.get("options", {})
    base_path = options.get("basePath", "")
    runner = Runner(
        app_name=agent.name,
        agent=agent,
        session_service=sessions,
        memory_service=memory,
        artifact_service=artifacts,
    )
    # Parsing changes what it is given, which here is the session's state.
    own_card = parse_agent_card(dict(options["agentCard"])) if "agentCard" in options else None
    try:
        app = to_a2a(
            agent,
            **pick(options, ["host", "port", "protocol"]),
            rpc_path=base_path,
            agent_card=own_card,
            runner=runner if row.get("ownServices") else None,
        )
        guard(app, row, users)
    except ValueError:
        return {"refused": True}
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
    async with app.router.lifespan_context(app), client:
        card = (await client.get(f"{base_path}/.well-known/agent-card.json")).json()
        answers = [await call(card, client, each) for each in row.get("calls", [])]
    return {
        "card": pick(card, row.get("card", [])),
        "answers": answers,
        "users": users,
        "runs": [pick(run, row.get("runs", [])) for run in runs],
    }


root_agent = row_agent("a2a_app", serve)
