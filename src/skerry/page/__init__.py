"""The page: what a browser is sent. It knows no game, no rule and no transport, and it decides nothing."""
