"""Puts the real ag-ui-adk adapter in front of any `adk api_server`.

The adapter runs a Python agent. Here that agent only forwards each message to the server named in
the request's address, and yields the events that come back.
"""

import json
import os
import socket
from collections.abc import AsyncGenerator
from typing import Any

import httpx2
import uvicorn
from ag_ui.core import RunAgentInput
from ag_ui_adk import ADKAgent, add_adk_fastapi_endpoint
from fastapi import FastAPI, HTTPException, Request
from google.adk.agents import BaseAgent, InvocationContext
from google.adk.events import Event
from google.adk.sessions import InMemorySessionService

CHANNEL = 3
# Only the harness's time-out limits a run. The defaults would cut off a side that is merely slow,
# and close an idle connection just as the client reuses it.
NO_LIMIT_SECONDS = 7 * 24 * 3600

client = httpx2.AsyncClient(
    timeout=None, trust_env=False, limits=httpx2.Limits(max_keepalive_connections=0)
)
adapters: dict[str, ADKAgent] = {}


class Relay(BaseAgent):
    server: str = ""
    session_key: dict[str, str] = {}  # noqa: RUF012 (pydantic copies defaults)

    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        assert ctx.user_content is not None
        message = ctx.user_content.model_dump(mode="json", by_alias=True, exclude_none=True)
        body = {**self.session_key, "newMessage": message, "streaming": False}
        response = await client.post(f"{self.server}/run_sse", json=body)
        response.raise_for_status()
        for sent in httpx2.EventSource(response):
            yield self.adopt(json.loads(sent.data), ctx)

    def adopt(self, fields: dict[str, Any], ctx: InvocationContext) -> Event:
        if "error" in fields:
            raise RuntimeError(fields["error"])
        # The adapter's own session needs its own clock and invocation; adk-js counts milliseconds.
        kept = {key: value for key, value in fields.items() if key not in ("timestamp", "nodeInfo")}
        return Event.model_validate({**kept, "invocationId": ctx.invocation_id})


def adapter_for(relay: Relay) -> ADKAgent:
    return ADKAgent(
        adk_agent=relay,
        app_name="relay",
        user_id="user",
        session_service=InMemorySessionService(),
        emit_interrupt_outcome=True,
        execution_timeout_seconds=NO_LIMIT_SECONDS,
    )


async def resolve_adapter(request: Request, run: RunAgentInput) -> ADKAgent:
    target = request.query_params
    if httpx2.URL(target["server"]).host != "127.0.0.1":
        raise HTTPException(400, "The relay serves loopback servers only.")
    if run.thread_id not in adapters:
        key = {"appName": target["app"], "userId": target["user"], "sessionId": target["session"]}
        relay = Relay(name="relay", server=target["server"], session_key=key)
        adapters[run.thread_id] = adapter_for(relay)
    return adapters[run.thread_id]


def main() -> None:
    app = FastAPI()
    add_adk_fastapi_endpoint(app, adapter_for(Relay(name="unused")), agent_resolver=resolve_adapter)
    listener = socket.create_server(("127.0.0.1", 0))
    for message in ({"port": listener.getsockname()[1]}, {"ready": True}):
        os.write(CHANNEL, json.dumps(message).encode() + b"\n")
    config = uvicorn.Config(app, log_level="warning", timeout_keep_alive=NO_LIMIT_SECONDS)
    uvicorn.Server(config).run(sockets=[listener])


if __name__ == "__main__":
    main()
