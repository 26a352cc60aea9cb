"""The client for the shop's HTTP backend."""

from typing import Any
from urllib.parse import quote

import httpx

from bike_shop.settings import settings


class BackendError(Exception):
    """A failed request, worded so that the model can pass it on to the customer."""

    def as_result(self) -> dict[str, Any]:
        return {"status": "error", "message": str(self)}


def segment(value: str) -> str:
    """Escapes an id for use in a path, since the model may have made it up."""
    return quote(value, safe="")


async def get(path: str, **query: str | int) -> Any:
    return await _request("GET", path, params=query)


async def post(path: str, body: dict[str, Any]) -> Any:
    return await _request("POST", path, json=body)


async def _request(method: str, path: str, **options: Any) -> Any:
    try:
        async with httpx.AsyncClient(
            base_url=settings.api_url, timeout=settings.timeout_seconds
        ) as client:
            response = await client.request(method, path, **options)
        response.raise_for_status()
        return response.json()
    except httpx.HTTPStatusError as error:
        raise BackendError(f"The shop system answered {error.response.status_code}.") from error
    except (httpx.RequestError, ValueError) as error:
        raise BackendError("The shop system is unavailable.") from error
