"""What is remembered between runs: one SQLite file in the data folder. `schema.py` describes it."""
