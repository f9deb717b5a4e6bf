"""What every reader makes, and the checks that turn it into a board."""
