// How likely each deal is, given the auction and the play. Nothing but the cards themselves rules a deal out,
// so a player who strays or plays another system only makes the weights less sharp.
#pragma once

#include "dealing/condition.hpp"
#include "play/habits.hpp"
#include "play/signals.hpp"

namespace overtrick::play {

inline constexpr int kPointCounts = 38;
inline constexpr int kFits = kRanks + 1, kStrengths = 48;

// A fact that a call suggests beyond points and shape, such as a stopper.
struct Hint {
  dealing::Condition condition;
  double otherwise;  // the weight of a deal that lacks it
};

// What the auction and the agreements suggest. An empty table says nothing; every weight is above zero.
struct Hearsay {
  std::array<std::vector<float>, kSeats> cells;  // by shape, in `ShapeTable`'s order, then high-card points
  std::array<std::vector<float>, kSeats> holdings;  // by suit, then holding
  std::vector<Hint> hints;
  std::vector<float> partnership;         // of the declaring side, by `fit` then `strength`
  std::vector<std::int8_t> agreed_leads;  // the rank led from each holding, in a new side suit
  Calls calls{};
  double keeps_to_leads = 0.5;  // the share of a defender's leads that are the agreed ones
  double keeps_to_signals = 0;  // the chance that he gives signals throughout the deal
  bool upside_down = false;
};

// Trumps, or for no trumps the cards of the better major.
int fit(Cards one, Cards other, Strain strain);
// High-card points, with points for shortness beside trumps, or for length in no trumps.
int strength(Cards one, Cards other, Strain strain);

class Belief {
 public:
  Belief(Record record, Hearsay hearsay);

  const Record& record() const { return record_; }
  const Calls& calls() const { return hearsay_.calls; }
  // A deal's weight is the product of each hidden seat's, and the joint one.
  double seat_weight(Seat seat, Cards hand) const;
  double joint_weight(const Hands& dealt) const;
  double weight(const Hands& dealt) const;
  // Those weights look at one suit of a hand at a time, which makes them quick. This is the factor by which
  // the players' choices among suits are likelier once their whole hands are taken into account.
  double refinement(const Hands& dealt) const;

 private:
  struct Choice {
    Scene scene;
    Card card;
    Topic topic;
    Context context;
  };
  // The cards that a hidden hand's owner chose, and their chances. For each suit and each holding in it, a
  // row has its weight times the chances of the cards played from it, and the odds of its signals; then, for
  // each choice among suits, the suit's odds.
  struct Choices {
    std::vector<Choice> among_suits;
    std::vector<Choice> signals;  // those that rest on other suits too
    std::array<std::vector<float>, kSuits> rows;
  };
  using Rows = std::array<const float*, kSuits>;

  void weigh_choices();
  void add_row(std::vector<float>& rows, Seat seat, Suit suit, Cards holding,
               std::span<const Choice> choices) const;
  double chance_within_suit(const Choice& choice, Cards held, double usual) const;
  Rows rows_of(Seat seat, Cards hand) const;

  Record record_;
  Hearsay hearsay_;
  std::array<Choices, kSeats> choices_;
  std::vector<std::uint16_t> row_numbers_;  // by suit, then by the unseen cards held
  Cards unseen_ = 0;
};

}  // namespace overtrick::play
