"""The analysis board's server. The page keeps the work; the server only reads, writes and solves."""
