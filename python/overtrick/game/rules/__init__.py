"""The rules of the table: what a game is, and how each action changes it. Nothing here reads or writes a file."""
