"""Parts, the cart and the checkout."""

import random
import time
from typing import Any, TypedDict

from google.adk.tools import ToolContext

from bike_shop import backend
from bike_shop.settings import settings

# More hits than this make for an answer that nobody reads.
MAX_HITS = 5


class CartLine(TypedDict):
    sku: str
    name: str
    quantity: int
    price_cents: int


def _cart(tool_context: ToolContext) -> list[CartLine]:
    return list(tool_context.state.get("cart", []))


def _total_cents(cart: list[CartLine]) -> int:
    return sum(line["price_cents"] * line["quantity"] for line in cart)


async def search_parts(query: str) -> dict[str, Any]:
    """Searches the catalogue for parts and accessories.

    Args:
        query: What the customer is looking for, in a few words.
    """
    try:
        found = await backend.get("/parts", q=query, limit=MAX_HITS)
    except backend.BackendError as error:
        return error.as_result()
    parts = sorted(found["parts"], key=lambda part: part["price_cents"])
    return {"status": "ok", "parts": parts}


async def add_to_cart(sku: str, tool_context: ToolContext, quantity: int = 1) -> dict[str, Any]:
    """Puts a part in the customer's cart, if enough are in stock.

    Args:
        sku: The part's SKU, from a search.
        quantity: How many to add.
    """
    if quantity < 1:
        return {"status": "error", "message": "The quantity must be at least 1."}
    try:
        part = await backend.get(f"/parts/{backend.segment(sku)}")
    except backend.BackendError as error:
        return error.as_result()

    cart = _cart(tool_context)
    wanted = quantity + sum(line["quantity"] for line in cart if line["sku"] == sku)
    if wanted > part["stock"]:
        return {"status": "error", "message": f"Only {part['stock']} in stock."}

    cart = [line for line in cart if line["sku"] != sku]
    cart.append(
        CartLine(sku=sku, name=part["name"], quantity=wanted, price_cents=part["price_cents"])
    )
    # ADK records assignments, so a list that was only changed in place would not be saved.
    tool_context.state["cart"] = cart
    return {"status": "ok", "in_cart": wanted, "total_cents": _total_cents(cart)}


def view_cart(tool_context: ToolContext) -> dict[str, Any]:
    """Shows what is in the cart and what it costs."""
    cart = _cart(tool_context)
    return {
        "status": "ok",
        "items": cart,
        "total_cents": _total_cents(cart),
        "currency": settings.currency,
    }


async def checkout(customer_name: str, tool_context: ToolContext) -> dict[str, Any]:
    """Orders everything in the cart for pickup at the shop.

    Args:
        customer_name: The name of the person who will pick the order up.
    """
    cart = _cart(tool_context)
    if not cart:
        return {"status": "error", "message": "The cart is empty."}

    # The counter also asks for the name, so the code does not have to be unguessable.
    pickup_code = random.randint(100_000, 999_999)
    try:
        order = await backend.post(
            "/orders",
            {
                "customer_name": customer_name,
                "items": [{"sku": line["sku"], "quantity": line["quantity"]} for line in cart],
                "pickup_code": pickup_code,
                "placed_at_ms": int(time.time() * 1000),
            },
        )
    except backend.BackendError as error:
        return error.as_result()

    tool_context.state["cart"] = []
    tool_context.state["last_order_id"] = order["order_id"]
    return {
        "status": "ok",
        "order_id": order["order_id"],
        "pickup_code": pickup_code,
        "total_cents": _total_cents(cart),
    }
