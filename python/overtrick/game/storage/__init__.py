"""What is remembered between runs, in the data folder."""
