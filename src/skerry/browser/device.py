"""The browser's tokens, kept beside its games too: localStorage may be refused, or lose its last writes."""

from skerry.core.io.fields import Json
from skerry.rooms.memory_store import MemoryStore
from skerry.rooms.registry import Rooms

_DEVICE = "device"


async def exchange_tokens(store: MemoryStore, rooms: Rooms, shown: list[str]) -> Json:
    """What the server answers to `/_/device`: the tokens that open each room, and those of the tally."""
    kept = store.documents.get(_DEVICE, {}).get("tokens", [])
    tokens = {*kept, *shown}
    by_room = {game["id"]: game["tokens"] for game in await rooms.listed(tokens)}
    in_use = {token for held in by_room.values() for token in held}
    tallied = {token for token in tokens if await rooms.removed_results([token])}
    if (useful := sorted(in_use | tallied)) != kept:
        await store.commit({_DEVICE: {"tokens": useful}})
    return {"rooms": by_room, "tallied": sorted(tallied)}
