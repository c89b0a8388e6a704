"""Measure the games' balance, the coach's estimates and other searches. See docs/balance.md."""
