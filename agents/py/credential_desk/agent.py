"""Uses the parts of the sign-in machinery one by one, as the author of a toolset would."""

import json
import os
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from fastapi.openapi.models import APIKey, OAuth2
from google.adk.agents import InvocationContext, LlmAgent
from google.adk.auth import AuthConfig, AuthCredential, AuthCredentialTypes
from google.adk.auth.auth_handler import AuthHandler
from google.adk.auth.auth_provider_registry import AuthProviderRegistry
from google.adk.auth.auth_schemes import AuthScheme, OpenIdConnectWithConfig
from google.adk.auth.base_auth_provider import BaseAuthProvider
from google.adk.auth.credential_service.in_memory_credential_service import (
    InMemoryCredentialService,
)
from google.adk.auth.credential_service.session_state_credential_service import (
    SessionStateCredentialService,
)
from google.adk.auth.exchanger.oauth2_credential_exchanger import OAuth2CredentialExchanger
from google.adk.auth.refresher.credential_refresher_registry import CredentialRefresherRegistry
from google.adk.auth.refresher.oauth2_credential_refresher import OAuth2CredentialRefresher
from google.adk.sessions import InMemorySessionService, Session, State
from google.adk.tools import ToolContext
from google.adk.tools.openapi_tool.openapi_spec_parser import ToolAuthHandler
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


HOST = urlsplit(os.environ["PROVIDER"]).netloc


def filled(fields: Row) -> Any:
    return json.loads(json.dumps(fields).replace("$HOST", HOST))


def scheme_of(row: Row) -> AuthScheme:
    fields = filled(row["scheme"])
    if fields["type"] == "apiKey":
        return APIKey.model_validate(fields)
    if fields["type"] == "oauth2":
        return OAuth2.model_validate(fields)
    return OpenIdConnectWithConfig.model_validate(
        {to_snake(key): value for key, value in fields.items()}
    )


def credential_of(row: Row, name: str) -> AuthCredential | None:
    return AuthCredential.model_validate(filled(row[name])) if name in row else None


def config_of(row: Row) -> AuthConfig:
    return AuthConfig(
        auth_scheme=scheme_of(row),
        raw_auth_credential=credential_of(row, "raw"),
        exchanged_auth_credential=credential_of(row, "exchanged"),
        credential_key=row.get("key", "desk"),
    )


def shown(credential: AuthCredential | None) -> str:
    if not credential:
        return "none"
    oauth2 = credential.oauth2
    mark = credential.api_key or (oauth2 and (oauth2.access_token or oauth2.client_id))
    return f"{credential.auth_type.value} {mark or 'empty'}"


def context_of(row: Row, state: Row) -> ToolContext:
    session = Session(id="visit", app_name=row.get("app", "club"), user_id=row.get("user", "kim"))
    session.state = state
    invocation = InvocationContext(
        invocation_id="visit",
        agent=root_agent,
        session=session,
        session_service=InMemorySessionService(),
    )
    return ToolContext(invocation, function_call_id="call")


async def request(row: Row) -> Row:
    config = AuthHandler(config_of(row)).generate_auth_request()
    exchanged = config.exchanged_auth_credential
    answer: Row = {
        "key": config.credential_key,
        "scheme": config.auth_scheme.model_dump(mode="json", by_alias=True)["type"],
        "raw": shown(config.raw_auth_credential),
        "exchanged": shown(exchanged),
    }
    if exchanged and exchanged.oauth2 and exchanged.oauth2.auth_uri:
        link, state = urlsplit(exchanged.oauth2.auth_uri), exchanged.oauth2.state
        query = dict(parse_qsl(link.query, keep_blank_values=True))
        in_link = query.pop("state", None)
        answer |= {
            "path": link.path,
            "query": query,
            "repeats_state": bool(state) and in_link == state,
        }
    return answer


async def store(row: Row) -> str:
    handler, state = AuthHandler(config_of(row)), State({}, {})
    await handler.parse_and_store_auth_response(state)
    return shown(handler.get_auth_response(state))


async def exchange(row: Row) -> Row:
    raw = AuthCredential.model_validate(filled(row["raw"]))
    result = await OAuth2CredentialExchanger().exchange(
        raw, scheme_of(row) if "scheme" in row else None
    )
    return {"credential": shown(result.credential), "exchanged": result.was_exchanged}


async def prepare(row: Row) -> Row:
    context = context_of(row, {f"temp:{row['key']}": row["answered"]} if "answered" in row else {})
    result = await ToolAuthHandler.from_tool_context(
        context,
        scheme_of(row) if "scheme" in row else None,
        credential_of(row, "raw"),
        credential_key=row.get("key"),
    ).prepare_auth_credentials()
    return {
        "state": result.state,
        "credential": shown(result.auth_credential) if result.state == "done" else "none",
        "kept": len(context.actions.state_delta),
        "asked": [each.credential_key for each in context.actions.requested_auth_configs.values()],
    }


in_memory, in_state = InMemoryCredentialService(), SessionStateCredentialService()
session_state: Row = {}


async def keep(row: Row) -> str:
    service = in_state if row.get("in_state") else in_memory
    config, context = config_of(row), context_of(row, session_state)
    if row.get("save"):
        await service.save_credential(config, context)
    return shown(await service.load_credential(config, context))


class NoKeys(BaseAuthProvider):
    async def get_auth_credential(
        self, auth_config: AuthConfig, context: ToolContext | None
    ) -> None:
        return None


async def register(row: Row) -> Row:
    providers, refreshers = AuthProviderRegistry(), CredentialRefresherRegistry()
    provider, refresher = NoKeys(), OAuth2CredentialRefresher()
    providers.register(APIKey, provider)
    refreshers.register(AuthCredentialTypes.API_KEY, refresher)
    kind = AuthCredentialTypes(row["raw"]["authType"])
    return {
        "provider": providers.get_provider(scheme_of(row)) is provider,
        "refresher": refreshers.get_refresher(kind) is refresher,
    }


async def request_each(rows: dict[str, Any]) -> Row:
    """Makes requests for credentials."""
    return await answer_each(rows, request)


async def store_each(rows: dict[str, Any]) -> Row:
    """Stores answers and reads them back."""
    return await answer_each(rows, store)


async def exchange_each(rows: dict[str, Any]) -> Row:
    """Exchanges credentials for tokens."""
    return await answer_each(rows, exchange)


async def prepare_each(rows: dict[str, Any]) -> Row:
    """Prepares the credentials of REST calls."""
    return await answer_each(rows, prepare)


async def keep_each(rows: dict[str, Any]) -> Row:
    """Uses the credential services."""
    return await answer_each(rows, keep)


async def register_each(rows: dict[str, Any]) -> Row:
    """Looks in registries that know API keys."""
    return await answer_each(rows, register)


root_agent: LlmAgent = LlmAgent(
    name="porter",
    model="gemini-2.5-flash",
    instruction="Mind the desk.",
    tools=[request_each, store_each, exchange_each, prepare_each, keep_each, register_each],
)
