import overtrick as ot
from overtrick.bidding.cards.switches import switched


def any_switches(base, rng, share_on):
    """Switches that agree with each other, reached by setting each in turn."""
    base = ot.system(base).base
    switches = switched(base, {}, {})
    for name in rng.sample(sorted(switches), len(switches)):
        switches = switched(base, switches, {name: rng.random() < share_on})
    return switches
