"""From taps to moves. No rule is restated here: the engine lists moves, and copies of the table try them."""
