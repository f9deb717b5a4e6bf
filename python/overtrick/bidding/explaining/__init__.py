"""A meaning in a player's words."""
