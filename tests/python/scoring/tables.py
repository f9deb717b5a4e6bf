"""Tables made up for the tests of par."""

import overtrick as ot


def table(**north_south):
    """Both partners take the same tricks, and the opponents the rest."""
    return [[north_south[strain], 13 - north_south[strain]] * 2 for strain in ot.Strain]


def likely_table(rng):
    """As in real deals, the sides' tricks add up to thirteen, less what the opening lead takes away."""
    low = rng.choice([0, 3, 5])
    rows = table(**{strain: rng.randint(low, 13 - low) for strain in ot.Strain})
    return [[max(cell - rng.choice([0, 0, 0, 1, 2]), 0) for cell in row] for row in rows]
