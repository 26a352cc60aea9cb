import asyncio
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from aiohttp import web
from aiohttp.test_utils import RawTestServer
from google.adk.agents import LlmAgent
from google.adk.models import Gemini, LlmRequest
from google.adk.utils.variant_utils import GoogleLLMVariant, get_google_llm_variant
from google.genai import types

REPLY = json.dumps({"candidates": [{"content": {"role": "model", "parts": [{"text": "Here."}]}}]})
INTERACTION = {"id": "one", "status": "completed", "steps": []}
KEYS = ["GOOGLE_GENAI_API_KEY", "GOOGLE_API_KEY", "GEMINI_API_KEY"]
CLOUD = {"project": "GOOGLE_CLOUD_PROJECT", "location": "GOOGLE_CLOUD_LOCATION"}


@contextmanager
def variables(env: dict[str, str]) -> Iterator[None]:
    with patch.dict(os.environ):
        for name in ["GOOGLE_API_KEY", "GOOGLE_GENAI_USE_VERTEXAI"]:
            os.environ.pop(name, None)
        os.environ.update(env)
        yield


# adk-python leaves this to the client, which would look for credentials to name a missing project.
def settings_of(options: dict[str, Any]) -> dict[str, Any]:
    if options.get("vertexai") or get_google_llm_variant() == GoogleLLMVariant.VERTEX_AI:
        cloud = {key: options.get(key) or os.environ[name] for key, name in CLOUD.items()}
        return {**options, **cloud, "vertexai": True}
    key = options.get("apiKey") or next(filter(None, map(os.environ.get, KEYS)), None)
    return {**options, "vertexai": False, **({"apiKey": key} if key else {})}


def model_of(options: dict[str, Any]) -> Gemini:
    settings = settings_of(options)
    client = {key: settings[key] for key in ["vertexai", *CLOUD] if key in settings}
    client |= {
        "api_key": settings.get("apiKey"),
        "http_options": {"headers": options.get("headers")},
    }
    return (
        Gemini(model=options["model"], client_kwargs=client)
        if "model" in options
        else Gemini(client_kwargs=client)
    )


async def settle(options: dict[str, Any], env: dict[str, str]) -> dict[str, Any]:
    """Says which settings a model would get."""
    with variables(env):
        try:
            return {**settings_of(options), "toolsFor": get_google_llm_variant().value}
        except KeyError:
            return {"refused": True}


async def build(options: dict[str, Any], env: dict[str, str]) -> dict[str, Any]:
    """Builds a model, and says which service it would use."""
    with variables(env):
        try:
            model = model_of(options)
            return {
                "model": model.model,
                "backend": "VERTEX_AI" if model.api_client.vertexai else "GEMINI_API",
            }
        except (KeyError, ValueError):
            return {"refused": True}


async def send(options: dict[str, Any], env: dict[str, str]) -> dict[str, Any]:
    """Sends a request to a stand-in, and says what arrived."""
    arrived: dict[str, Any] = {}
    stream = options.get("stream", False)

    async def serve(request: web.BaseRequest) -> web.Response:
        if options.get("useInteractionsApi"):
            arrived.update(steps=(await request.json())["input"])
            return web.json_response(INTERACTION)
        headers = request.headers
        arrived.update(
            path=request.path,
            key=headers["x-goog-api-key"],
            team=headers.get("x-team", ""),
            labelled=[
                "google-adk/" in headers[name] for name in ["x-goog-api-client", "user-agent"]
            ],
        )
        if options.get("cancel"):
            asking.cancel()
        if stream:
            return web.Response(text=f"data: {REPLY}\n\n", content_type="text/event-stream")
        return web.json_response(text=REPLY)

    async def count_responses(address: str) -> int:
        with variables({"GOOGLE_GEMINI_BASE_URL": address, **env}):
            model = model_of(options)
            model.use_interactions_api = options.get("useInteractionsApi", False)
            request = LlmRequest(model=model.model, contents=[types.UserContent("Anyone?")])
            if "contents" in options:
                request.contents = [
                    types.Content.model_validate_json(json.dumps(each))
                    for each in options["contents"]
                ]
            if "requestHeaders" in options:
                request.config.http_options = types.HttpOptions(headers=options["requestHeaders"])
            return len([each async for each in model.generate_content_async(request, stream)])

    async with RawTestServer(serve) as server:
        asking = asyncio.create_task(count_responses(f"http://127.0.0.1:{server.port}"))
        try:
            responses = await asking
        except asyncio.CancelledError:
            return {"cancelled": True}
    return {**arrived, "responses": responses}


root_agent = LlmAgent(
    name="operator",
    model="gemini-2.5-flash",
    instruction="Set the models up.",
    tools=[settle, build, send],
)
