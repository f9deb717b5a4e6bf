"""Bridge Base's LIN, and the links that carry it."""
