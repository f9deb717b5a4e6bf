# The public names. Type checkers read this file, and so does `__init__.py`, which loads each when it is first used.

from . import dealing as dealing
from .analysis import Analysis as Analysis, analyze as analyze, judge as judge
from .analysis.field import Field as Field, score_field as score_field
from .analysis.variations import Variation as Variation
from .batch import BatchStatus as BatchStatus, solve_batch as solve_batch
from .bidding import Choice as Choice, System as System, system as system
from .coach import problems as problems
from .dealing import (
    Constraint as Constraint,
    Deals as Deals,
    Valuation as Valuation,
    aces as aces,
    balanced as balanced,
    clubs as clubs,
    constraint as constraint,
    controls as controls,
    diamonds as diamonds,
    evaluate as evaluate,
    generate as generate,
    hcp as hcp,
    hearts as hearts,
    holding as holding,
    holds as holds,
    honours as honours,
    keycards as keycards,
    kings as kings,
    longest as longest,
    losers as losers,
    playing_tricks as playing_tricks,
    quick_tricks as quick_tricks,
    script as script,
    semibalanced as semibalanced,
    shape as shape,
    shortest as shortest,
    spades as spades,
    stopper as stopper,
    suit_hcp as suit_hcp,
    total_points as total_points,
)
from .formats import iter_boards as iter_boards, read as read, with_solution as with_solution, write as write
from .matches import Match as Match, match as match
from .model import (
    Auction as Auction,
    Board as Board,
    BridgeError as BridgeError,
    BridgeWarning as BridgeWarning,
    Call as Call,
    Card as Card,
    Contract as Contract,
    Deal as Deal,
    Hand as Hand,
    IllegalError as IllegalError,
    MalformedError as MalformedError,
    Play as Play,
    Position as Position,
    Seat as Seat,
    Strain as Strain,
    TrickTable as TrickTable,
    View as View,
    Vulnerability as Vulnerability,
)
from .reports import write_report as write_report
from .robots import (
    Decision as Decision,
    Lead as Lead,
    Plan as Plan,
    Robot as Robot,
    SuitPlay as SuitPlay,
    plan as plan,
    rank_leads as rank_leads,
    suit_play as suit_play,
)
from .scoring import (
    Chicago as Chicago,
    Par as Par,
    ParContract as ParContract,
    Rubber as Rubber,
    imps as imps,
    matchpoints as matchpoints,
    par as par,
    par_many as par_many,
    score as score,
    victory_points as victory_points,
)
from .simulation import (
    Comparison as Comparison,
    Frequency as Frequency,
    StrategyResult as StrategyResult,
    bidding_goes as bidding_goes,
    compare as compare,
    frequency as frequency,
)
from .solver import (
    can_take as can_take,
    card_values as card_values,
    card_values_array as card_values_array,
    card_values_many as card_values_many,
    cpu_path as cpu_path,
    dds_library as dds_library,
    optimal_line as optimal_line,
    solve as solve,
    solve_many as solve_many,
    tricks as tricks,
)
