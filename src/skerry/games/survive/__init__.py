"""Survive: Escape from Atlantis, in the solo and co-operative variant by Carlos J Vallinas."""
