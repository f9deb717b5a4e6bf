#include "play/belief.hpp"

#include <cmath>

#include "core/errors.hpp"
#include "play/habits.hpp"
#include "play/runs.hpp"

namespace overtrick::play {
namespace {

using dealing::holding_of;
using dealing::kHoldings;
using dealing::lengths_of;

// The share of cards taken to be played at random from their suit, so that no card is all but impossible.
constexpr double kWhim = 0.02;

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

int high_card_points(Cards hand) {
  constexpr Cards kEachSuit = 0x0001'0001'0001'0001;
  Cards points = 0;
  for (int rank = kJack; rank <= kAce; ++rank) points += (rank - kTen) * (hand >> rank & kEachSuit);
  return static_cast<int>(points * kEachSuit >> 3 * kLaneBits);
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

Belief::Belief(Record record, Hearsay hearsay)
    : record_(std::move(record)), hearsay_(std::make_shared<const Hearsay>(std::move(hearsay))) {
  for (const auto& cells : hearsay_->cells) check_table(cells, dealing::kShapes * kPointCounts);
  check_table(hearsay_->partnership, kFits * kStrengths);
  if (!hearsay_->agreed_leads.empty() && hearsay_->agreed_leads.size() != kHoldings)
    throw BadInput("the agreed leads need a rank for each of the 8192 holdings");
  weigh_choices();
}

Belief::Belief(Record record, const Belief& earlier)
    : record_(std::move(record)), hearsay_(earlier.hearsay_) {
  weigh_choices();
}

void Belief::weigh_choices() {
  // Dummy's cards are declarer's choice, and tell of his hand.
  std::array<std::vector<Choice>, kSeats> made;
  Scene scene = Scene::at_start(record_, hearsay_->calls);
  for (const Turn& turn : record_.turns()) {
    const Seat seat =
        turn.seat == record_.dummy() && !record_.is_hidden(turn.seat) ? record_.declarer() : turn.seat;
    if (record_.is_hidden(seat)) {
      const Choice& choice =
          made[seat].emplace_back(Choice{scene, turn.card, topic_of(scene, suit_of(turn.card))});
      choices_[seat].row_size += !scene.follows(suit_of(turn.card));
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
  double product = 1;
  for (const Choice& choice : choices) {
    const Scene& scene = choice.scene;
    const bool is_played = suit_of(choice.card) == suit, is_free = !scene.follows(suit_of(choice.card));
    if (!is_played && !is_free) continue;
    const Cards other = record_.known(seat_after(seat, 2));
    const SuitInHand cards = scene.turn() == seat ? SuitInHand(scene, suit, holding, other)
                                                  : SuitInHand(scene, suit, other, holding);
    const double odds = odds_of(cards), bias = scene.gone ? 1 : hearsay_->lead_bias[suit];
    if (is_free) rows.push_back(static_cast<float>(bias * odds));
    if (is_played && rests_on_suit(scene, choice.topic, suit))
      rows[start + 1] *= static_cast<float>(
          odds_of_signal(scene, choice.topic, choice.card, holding, hearsay_->upside_down));
    if (is_played) product *= chance_within_suit(choice, cards, odds) * (is_free ? bias * odds : 1);
  }
  rows[start] = static_cast<float>(std::clamp(product, 1e-36, 1e36));
}

double Belief::chance_within_suit(const Choice& choice, const SuitInHand& suit, double suit_odds) const {
  const Scene& scene = choice.scene;
  const double usual =
      std::lerp(odds_of(suit, choice.card) / suit_odds, 1.0 / std::popcount(suit.held()), kWhim);
  const Suit led = suit_of(choice.card);
  const bool opens_side_suit = !scene.place() && !scene.rounds[led] && led != scene.table.strain;
  if (!scene.defends() || !opens_side_suit || hearsay_->agreed_leads.empty()) return usual;
  const bool is_agreed = hearsay_->agreed_leads[holding_of(suit.held(), led)] == rank_of(choice.card);
  // With dummy in view, he departs from the table more often.
  return std::lerp(usual, is_agreed, hearsay_->keeps_to_leads * (scene.gone ? 0.5 : 1));
}

double Belief::seat_weight(Seat seat, Cards hand) const {
  const auto& cells = hearsay_->cells[seat];
  double weight = cells.empty() ? 1 : cells[shape_number(hand) * kPointCounts + high_card_points(hand)];
  const Choices& choices = choices_[seat];
  std::array<const float*, kSuits> rows;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const std::size_t number = row_numbers_[suit * kHoldings + holding_of(hand & unseen_, suit)];
    rows[suit] = &choices.rows[suit][number * choices.row_size];
    weight *= rows[suit][0];
  }
  double all_odds = 1, signalled = rows[0][1] * rows[1][1] * rows[2][1] * rows[3][1];
  for (std::size_t at = 2; at < choices.row_size; ++at)
    all_odds *= rows[0][at] + rows[1][at] + rows[2][at] + rows[3][at];
  for (const auto& [scene, card, topic] : choices.signals)
    signalled *= odds_of_signal(scene, topic, card, hand, hearsay_->upside_down);
  return weight / all_odds * (1 + hearsay_->keeps_to_signals * (signalled - 1));
}

double Belief::joint_weight(const Hands& dealt) const {
  double weight = 1;
  for (const Hint& hint : hearsay_->hints) weight *= hint.condition.holds(dealt) ? 1 : hint.otherwise;
  if (hearsay_->partnership.empty()) return weight;
  const Cards declarer = dealt[record_.declarer()], dummy = dealt[record_.dummy()];
  const Strain strain = record_.strain();
  return weight *
         hearsay_->partnership[fit(declarer, dummy, strain) * kStrengths + strength(declarer, dummy, strain)];
}

double Belief::weight(const Hands& dealt) const {
  record_.check(dealt);
  double product = joint_weight(dealt);
  for (Seat seat = 0; seat < kSeats; ++seat)
    product *= record_.is_hidden(seat) ? seat_weight(seat, dealt[seat]) : 1;
  return product;
}

}  // namespace overtrick::play
