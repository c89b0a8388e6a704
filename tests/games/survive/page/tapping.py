"""A player who works the presenter by taps, as the page does, on a table whose dice the test rolls."""

from skerry import games

PRESENTER = games.presenter("survive")


def position(pawns, **rest):
    """Pawns are written as in `"F4": "b0 r1=6 g2^"`: with a value after `=`, and `^` if aboard."""
    placed = {
        word[:2]: {"at": at, "aboard": "^" in word, "value": int(word[3]) if "=" in word else None}
        for at, words in pawns.items()
        for word in words.split()
    }
    return {"game": "survive", "pawns": placed, **rest}


def land(**terrains):
    return {hex: terrain for terrain, hexes in terrains.items() for hex in hexes.split()}


class Seat:
    def __init__(self, pawns, **rest):
        self.match = games.match_from_position(position(pawns, **rest), manual=True)

    @property
    def view(self):
        return self.match.view(self.match.to_move)

    def prompt(self, *taps):
        return PRESENTER.prompt(self.view, taps)

    def choices(self, *taps):
        return {choice.tap: choice for choice in self.prompt(*taps).choices}

    def choice(self, *taps):
        return self.choices(*taps[:-1])[taps[-1]]

    def tap(self, *taps):
        """Play what the taps come to, and return those moves."""
        moves = self.choice(*taps).moves
        self.match.play(*moves)
        return list(moves)

    def after(self, *moves):
        self.match.play(*moves)
        return self
