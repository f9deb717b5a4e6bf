"""The page on which a player has a session judged."""
