"""Every store gives back what the rooms gave it."""

import asyncio

import pytest

from skerry.rooms.memory_store import MemoryStore
from skerry.rooms.tokens import keys_of
from skerry.server.store.database import Database
from skerry.server.store.sqlite_store import SqliteStore
from tests.page.backend import running
from tests.server.rig import ONE_SHORE


@pytest.fixture(params=["memory", "sqlite"])
def store(request, tmp_path):
    if request.param == "memory":
        yield MemoryStore()
    else:
        database = Database(tmp_path / "games.db")
        yield SqliteStore(database)
        asyncio.run(database.close())


async def open_room(client, **request):
    room = await client.json("POST", "/_/rooms", {"position": ONE_SHORE} | request)
    return room["id"], [token for token in (*room["tokens"], room["host"]) if token]


def test_plays_undos_and_names_are_there_when_the_rooms_start_again(store):
    async def scene():
        async with running(store) as client:
            room_id, tokens = await open_room(client)
            async with client.session(room_id, tokens) as socket:
                await socket.do("play", moves=["walk 1,0", "walk 0,0"], revision=0)
                await socket.do("play", moves=["walk 1,0", "walk 0,0"], revision=1)
                await socket.do("undo", revision=2)
                await socket.do("play", moves=["walk 1,0"], revision=3)
                await socket.do("rename", seat=1, name="Wren")
        async with running(store) as client:
            return (await client.backend.rooms.find(room_id)).saved

    saved = asyncio.run(scene())
    assert [step.entry for step in saved.match.steps] == ["walk 1,0", "walk 0,0", "walk 1,0"]
    assert (saved.plays, saved.revision, saved.seating.names) == ((0, 2), 4, ("", "Wren"))


def test_a_rematch_is_listed_first_and_a_result_outlives_its_room(store):
    async def scene():
        async with running(store) as client:
            rooms, (room_id, tokens) = (
                client.backend.rooms,
                await open_room(client, seats=["human", "random"]),
            )
            async with client.session(room_id, tokens) as socket:
                await socket.do("give_up", seats=[0])
                rematch = (await socket.do("rematch"))["room"]
            assert [game["id"] for game in await rooms.listed(tokens)] == [rematch, room_id]
            assert await rooms.leave(room_id, tokens)
            assert (await store.load(room_id), await store.count()) == (None, 1)
            assert {(each.room, each.won) for each in await rooms.removed_results(tokens)} == {
                (room_id, False)
            }
            await store.disown(rematch, keys_of(tokens))
            assert await rooms.listed(tokens) == []

    asyncio.run(scene())
