"""What the rooms and the page need to know of addresses."""

from typing import Protocol

from skerry.core.io.fields import Json


class Links(Protocol):
    """Makes links for one client. `reachable` is false if no other device could open them."""

    def address(self) -> Json:
        """`{"base", "reachable"}`: where other devices find this Skerry."""

    def to_share(self, room_id: str, fragment: str) -> Json:
        """`{"link", "qr", "reachable"}`: a link to a room, with a secret in its fragment."""
