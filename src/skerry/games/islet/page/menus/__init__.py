"""From taps to moves. No rule is restated here: the engine lists the moves."""
