"""Which Skerry this is."""

from skerry.core.native import state

VERSION = "0.2.0"
COMPILED = not state.__file__.endswith(".py")
