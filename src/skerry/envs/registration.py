"""The ids by which `gymnasium.make` knows the games."""

from skerry import games

ENTRY_POINT = "skerry.envs:gym_env"


def gym_id(game: str) -> str:
    return f"skerry/{game}-v0"


def register() -> None:
    import gymnasium

    for game in games.NAMES:
        if gym_id(game) not in gymnasium.registry:
            gymnasium.register(gym_id(game), ENTRY_POINT, kwargs={"game": game})
