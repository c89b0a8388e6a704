"""Puts a real server through crashes, load, fuzzing and a proxy, on loopback only. See docs/hosting.md."""
