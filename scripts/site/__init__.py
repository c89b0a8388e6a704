"""Builds Skerry as a folder of static files. `make site` runs it; docs/site.md describes the result."""
