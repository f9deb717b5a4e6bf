#include "play/belief.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "core/errors.hpp"
#include "core/runs.hpp"

namespace overtrick::play {
namespace {

using dealing::holding_of;
using dealing::kHoldings;
using dealing::lengths_of;

// The share of suits, and of cards within a suit, taken to be chosen at random: not every player is good.
// Champions need almost none, but it costs little against them, and one odd card must not hide a holding.
constexpr double kWhim = 0.07;
constexpr double kMostRefinement =
    3;  // for one choice, lest an odd card leave all the weight on a few layouts
constexpr std::size_t kFirstChoice = 2;  // in a row

double with_whim(double chance, int choices) { return chance + kWhim * (1.0 / choices - chance); }

double chance_of_suit(const std::array<const float*, kSuits>& rows, std::size_t choice, Card card) {
  const std::size_t at = kFirstChoice + choice;
  return with_whim(rows[suit_of(card)][at] / (rows[0][at] + rows[1][at] + rows[2][at] + rows[3][at]), kSuits);
}

constexpr auto kShapeNumbers = [] {
  std::array<std::int16_t, 1 << 12> numbers{};
  std::int16_t next = 0;
  for (int clubs = 0; clubs <= kRanks; ++clubs)
    for (int diamonds = 0; clubs + diamonds <= kRanks; ++diamonds)
      for (int hearts = 0; clubs + diamonds + hearts <= kRanks; ++hearts)
        numbers[clubs | diamonds << 4 | hearts << 8] = next++;
  return numbers;
}();

int shape_number(Cards hand) {
  const Cards lengths = lengths_of(hand);
  return kShapeNumbers[(lengths | lengths >> 12 | lengths >> 24) & 0xfff];
}

int length_in(Cards lengths, Suit suit) { return static_cast<int>(lengths >> kLaneBits * suit & 15); }

void check_table(const std::vector<float>& table, std::size_t size) {
  const auto is_weight = [](float weight) { return weight > 0 && std::isfinite(weight); };
  if (!table.empty() && (table.size() != size || !std::ranges::all_of(table, is_weight)))
    throw BadInput("a table of weights needs " + std::to_string(size) + " numbers above zero");
}

}  // namespace

int fit(Cards one, Cards other, Strain strain) {
  const Cards lengths = lengths_of(one | other);
  return strain == kNotrump ? std::max(length_in(lengths, 2), length_in(lengths, 3))
                            : length_in(lengths, strain);
}

int strength(Cards one, Cards other, Strain strain) {
  int points = high_card_points(one | other);
  for (const Cards lengths : {lengths_of(one), lengths_of(other)}) {
    for (Suit suit = 0; suit < kSuits; ++suit) {
      const int length = length_in(lengths, suit);
      points += std::max(0, strain == kNotrump ? length - 4 : suit == strain ? 0 : 3 - length);
    }
  }
  return std::min(points, kStrengths - 1);
}

Belief::Belief(Record record, Hearsay hearsay) : record_(std::move(record)), hearsay_(std::move(hearsay)) {
  for (const auto& cells : hearsay_.cells) check_table(cells, dealing::kShapes * kPointCounts);
  for (const auto& holdings : hearsay_.holdings) check_table(holdings, kSuits * kHoldings);
  check_table(hearsay_.partnership, kFits * kStrengths);
  if (!hearsay_.agreed_leads.empty() && hearsay_.agreed_leads.size() != kHoldings)
    throw BadInput("the agreed leads need a rank for each of the 8192 holdings");
  weigh_choices();
}

void Belief::weigh_choices() {
  // Dummy's cards are declarer's choice, and tell of his hand.
  std::array<std::vector<Choice>, kSeats> made;
  Scene scene = Scene::at_start(record_, hearsay_.calls);
  for (const Turn& turn : record_.turns()) {
    const Seat seat =
        turn.seat == record_.dummy() && !record_.is_hidden(turn.seat) ? record_.declarer() : turn.seat;
    if (record_.is_hidden(seat)) {
      const Choice& choice = made[seat].emplace_back(Choice{
          scene, turn.card, topic_of(scene, suit_of(turn.card)), context_of(features_of_table(scene))});
      if (!scene.follows(suit_of(turn.card))) choices_[seat].among_suits.push_back(choice);
      if (choice.topic != Topic::kNothing && !rests_on_suit(scene, choice.topic, suit_of(turn.card)))
        choices_[seat].signals.push_back(choice);
    }
    scene = scene.after(turn.card);
  }
  unseen_ = record_.unseen();
  row_numbers_.resize(kSuits * kHoldings);
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const Cards open = unseen_ & lane(suit);
    std::uint16_t number = 0;
    Cards extra = 0;
    do {
      row_numbers_[suit * kHoldings + holding_of(extra, suit)] = number++;
      for (Seat seat = 0; seat < kSeats; ++seat) {
        const Cards holding = record_.known(seat) | (extra & ~record_.barred(seat));
        if (record_.is_hidden(seat)) add_row(choices_[seat].rows[suit], seat, suit, holding, made[seat]);
      }
      extra = (extra - open) & open;
    } while (extra);
  }
}

void Belief::add_row(std::vector<float>& rows, Seat seat, Suit suit, Cards holding,
                     std::span<const Choice> choices) const {
  const std::size_t start = rows.size();
  rows.insert(rows.end(), {1, 1});
  const auto& by_holding = hearsay_.holdings[seat];
  double product = by_holding.empty() ? 1 : by_holding[suit * kHoldings + holding_of(holding, suit)];
  for (const Choice& choice : choices) {
    const Scene& scene = choice.scene;
    const bool is_played = suit_of(choice.card) == suit, is_free = !scene.follows(suit_of(choice.card));
    if (!is_played && !is_free) continue;
    const Cards other = record_.known(seat_after(seat, 2));
    const SuitInHand cards = scene.turn() == seat ? SuitInHand(scene, suit, holding, other)
                                                  : SuitInHand(scene, suit, other, holding);
    const bool matters = is_free ? cards.held() != 0 : !std::has_single_bit(cards.held());
    const SuitOdds odds = matters ? odds_in(choice.context, cards, vector_of(cards.features())) : SuitOdds{};
    const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
    if (is_free) rows.push_back(static_cast<float>(total));
    if (!is_played || !matters) continue;
    if (rests_on_suit(scene, choice.topic, suit))
      rows[start + 1] *=
          static_cast<float>(odds_of_signal(scene, choice.topic, choice.card, holding, hearsay_.upside_down));
    product *= chance_within_suit(choice, cards.held(), odds[rank_of(choice.card)] / total);
  }
  rows[start] = static_cast<float>(std::max(product, 1e-36));
}

double Belief::chance_within_suit(const Choice& choice, Cards held, double usual) const {
  const Scene& scene = choice.scene;
  usual = with_whim(usual, std::popcount(held));
  const Suit led = suit_of(choice.card);
  const bool opens_side_suit = !scene.place() && !scene.rounds[led] && led != scene.table.strain;
  if (!scene.defends() || !opens_side_suit || hearsay_.agreed_leads.empty()) return usual;
  const bool is_agreed = hearsay_.agreed_leads[holding_of(held, led)] == rank_of(choice.card);
  // With dummy in view, he departs from the table more often.
  return std::lerp(usual, is_agreed, hearsay_.keeps_to_leads * (scene.gone ? 0.5 : 1));
}

Belief::Rows Belief::rows_of(Seat seat, Cards hand) const {
  const Choices& choices = choices_[seat];
  Rows rows;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const std::size_t number = row_numbers_[suit * kHoldings + holding_of(hand & unseen_, suit)];
    rows[suit] = &choices.rows[suit][number * (kFirstChoice + choices.among_suits.size())];
  }
  return rows;
}

double Belief::seat_weight(Seat seat, Cards hand) const {
  assert(std::popcount(hand) == kRanks && record_.is_hidden(seat));
  const auto& cells = hearsay_.cells[seat];
  double weight = cells.empty() ? 1 : cells[shape_number(hand) * kPointCounts + high_card_points(hand)];
  const Choices& choices = choices_[seat];
  const Rows rows = rows_of(seat, hand);
  double signalled = 1;
  for (const float* row : rows) weight *= row[0], signalled *= row[1];
  for (std::size_t index = 0; index < choices.among_suits.size(); ++index)
    weight *= chance_of_suit(rows, index, choices.among_suits[index].card);
  for (const Choice& choice : choices.signals)
    signalled *= odds_of_signal(choice.scene, choice.topic, choice.card, hand, hearsay_.upside_down);
  return weight * (1 + hearsay_.keeps_to_signals * (signalled - 1));
}

double Belief::refinement(const Hands& dealt) const {
  double factor = 1;
  for (Seat seat = 0; seat < kSeats; ++seat) {
    const std::vector<Choice>& choices = choices_[seat].among_suits;
    for (std::size_t index = 0; index < choices.size(); ++index) {
      const Choice& choice = choices[index];
      const Seat turn = choice.scene.turn();
      double chance = 0;
      for (const Habit& habit : habits_of(choice.scene, dealt[turn], dealt[seat_after(turn, 2)]))
        chance += suit_of(habit.card) == suit_of(choice.card) ? habit.chance : 0;
      const double ratio =
          with_whim(chance, kSuits) / chance_of_suit(rows_of(seat, dealt[seat]), index, choice.card);
      factor *= std::clamp(ratio, 1 / kMostRefinement, kMostRefinement);
    }
  }
  return factor;
}

double Belief::joint_weight(const Hands& dealt) const {
  double weight = 1;
  for (const Hint& hint : hearsay_.hints) weight *= hint.condition.holds(dealt) ? 1 : hint.otherwise;
  if (hearsay_.partnership.empty()) return weight;
  const Cards declarer = dealt[record_.declarer()], dummy = dealt[record_.dummy()];
  const Strain strain = record_.strain();
  return weight *
         hearsay_.partnership[fit(declarer, dummy, strain) * kStrengths + strength(declarer, dummy, strain)];
}

double Belief::weight(const Hands& dealt) const {
  record_.check(dealt);
  double product = joint_weight(dealt);
  for (Seat seat = 0; seat < kSeats; ++seat)
    product *= record_.is_hidden(seat) ? seat_weight(seat, dealt[seat]) : 1;
  return product;
}

}  // namespace overtrick::play
