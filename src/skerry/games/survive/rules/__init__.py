"""The rules of Survive, S1 to S34. Pure and compiled: integers in, integers out."""
