"""From counts to estimates, and to what is said of them."""
