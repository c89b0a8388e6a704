"""Spanish joins a preposition to an article, and leaves a player's name alone."""

import pytest

from skerry.core.language import Voice, _, seat_name, speaking


@pytest.mark.parametrize("name", ["el Cid", "a el Cid", "Ana de el Río", "el {x}"])
def test_a_players_name_stays_as_it_was_written(name):
    with speaking(Voice("es", names=(name,))):
        assert _("Turno de {name}.", name=seat_name(0)) == f"Turno de {name}."
        assert _("Gana {name}.", name=seat_name(0)) == f"Gana {name}."
        assert _("El ave de {player}", player=seat_name(0)) == f"El ave de {name}"
        assert _("Error: {reason}", reason=f"le toca a {name}") == f"Error: le toca a {name}"


def test_a_preposition_joins_the_article_that_a_field_brings():
    with speaking(Voice("es")):
        assert (
            _("Va de {source} a {target}.", source="el mar", target="el {barco}") == "Va del mar al {barco}."
        )
        assert _("Va hacia {target}.", target="el mar") == "Va hacia el mar."
        assert _("Va a {target}.", target="la playa") == "Va a la playa."
