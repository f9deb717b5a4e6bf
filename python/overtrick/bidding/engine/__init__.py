"""How rules are written, and how an auction is read by them."""
