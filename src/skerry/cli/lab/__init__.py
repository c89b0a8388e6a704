"""The lab's commands: `simulate`, `compare`, `tournament` and `extract`."""
