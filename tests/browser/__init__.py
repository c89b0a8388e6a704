"""A package, so that one Chromium serves all its tests and ends before any others run."""
