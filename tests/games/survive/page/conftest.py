import pytest

from skerry.core.language import Voice, speaking


@pytest.fixture(autouse=True)
def _as_on_the_page():
    with speaking(Voice(notation=False)):
        yield
