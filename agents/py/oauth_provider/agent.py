"""Finds out about a provider and gets tokens from it. The provider is played inside the process."""

import io
import json
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any
from unittest.mock import patch
from urllib.parse import parse_qsl, urlsplit

import httpx
import requests
from fastapi.openapi.models import OAuth2
from google.adk.agents import LlmAgent
from google.adk.auth import AuthCredential, OAuth2Auth
from google.adk.auth.auth_schemes import AuthScheme, OpenIdConnectWithConfig
from google.adk.auth.exchanger.oauth2_credential_exchanger import OAuth2CredentialExchanger
from google.adk.auth.oauth2_discovery import OAuth2DiscoveryManager
from pydantic.alias_generators import to_snake

Row = dict[str, Any]


async def answer_each(rows: Row, answer: Callable[[Row], Awaitable[object]]) -> Row:
    """Of a refusal, gives only which of the row's `mentions` the message holds."""
    answers: Row = {}
    for label, row in rows.items():
        try:
            result = await answer(row)
            answers[label] = "nothing" if result is None else result
        except TypeError:
            answers[label] = "crashed"
        except Exception as error:
            answers[label] = {"refused": [w for w in row.get("mentions", []) if w in str(error)]}
    return answers


def page_at(row: Row, url: str) -> tuple[int, dict[str, str], bytes]:
    page = row.get("pages", {}).get(urlsplit(url).path, {"status": 404})
    body = page.get("body", "")
    headers = {"location": page["location"]} if "location" in page else {}
    text = body if isinstance(body, str) else json.dumps(body)
    return int(page.get("status", 200)), headers, text.encode()


async def discover(row: Row) -> Row:
    asked: list[httpx.Request] = []

    def serve(request: httpx.Request) -> httpx.Response:
        asked.append(request)
        status, headers, body = page_at(row, str(request.url))
        return httpx.Response(status, headers=headers, content=body)

    manager = OAuth2DiscoveryManager()
    client = partial(httpx.AsyncClient, transport=httpx.MockTransport(serve), trust_env=False)
    with patch.object(httpx, "AsyncClient", client):
        found = await (
            manager.discover_auth_server_metadata(row["issuer"])
            if "issuer" in row
            else manager.discover_resource_metadata(row["resource"])
        )
    return {
        "found": found.model_dump(exclude_none=True) if found else "nothing",
        "asked": ", ".join(f"{each.method} {each.url.path}" for each in asked),
        **({"header": asked[0].headers[row["header"]]} if "header" in row else {}),
    }


def scheme_of(fields: Row) -> AuthScheme:
    if fields["type"] == "oauth2":
        return OAuth2.model_validate(fields)
    return OpenIdConnectWithConfig.model_validate(
        {to_snake(key): value for key, value in fields.items()}
    )


async def redeem(row: Row) -> Row:
    sent: list[Row] = []

    def serve(request: requests.PreparedRequest, **_: object) -> requests.Response:
        sent.append(
            {
                "to": f"{request.method} {request.url}",
                "type": str(request.headers["content-type"]).split(";")[0],
                "basic": "authorization" in request.headers,
                "form": dict(parse_qsl(str(request.body))),
            }
        )
        response = requests.Response()
        response.request, response.url = request, str(request.url)
        response.status_code, headers, body = page_at(row, response.url)
        response.headers.update(headers)
        response.raw = io.BytesIO(body)
        return response

    with patch("requests.adapters.HTTPAdapter.send", side_effect=serve):
        result = await OAuth2CredentialExchanger().exchange(
            AuthCredential.model_validate(row["credential"]), scheme_of(row["scheme"])
        )
    own = result.credential.oauth2 or OAuth2Auth()
    held = [own.client_id, own.access_token, own.refresh_token, own.id_token, own.expires_in]
    return {
        "exchanged": result.was_exchanged,
        "kind": result.credential.auth_type.value,
        "held": " ".join(str(each or "none") for each in held),
        "hours_left": round((own.expires_at - time.time()) / 3600) if own.expires_at else "unknown",
        "sent": sent,
    }


async def discover_each(rows: dict[str, Any]) -> Row:
    """Looks for the metadata of issuers and resources."""
    return await answer_each(rows, discover)


async def redeem_each(rows: dict[str, Any]) -> Row:
    """Gets tokens for credentials."""
    return await answer_each(rows, redeem)


root_agent = LlmAgent(
    name="envoy",
    model="gemini-2.5-flash",
    instruction="Deal with the provider.",
    tools=[discover_each, redeem_each],
)
