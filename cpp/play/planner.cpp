#include "play/planner.hpp"

#include <algorithm>
#include <cmath>

#include "core/errors.hpp"
#include "play/appraisal.hpp"
#include "play/layouts.hpp"
#include "play/players.hpp"
#include "play/runs.hpp"
#include "search/estimate.hpp"

namespace overtrick::play {
namespace {

constexpr int kTellingPerSuit = 5;
constexpr int kSmall = 15;  // in place of a rank
constexpr std::size_t kMostWalks = 8;

// A choice that many of the deals share deserves more layouts; so does a late one, which is cheap.
std::size_t walks_for(std::size_t deals, int tricks_left) {
  const auto walks = static_cast<std::size_t>(std::sqrt(static_cast<double>(deals))) + (tricks_left < 10);
  return std::min(walks, kMostWalks);
}

std::uint64_t hash_of(std::span<const int> numbers) {
  std::uint64_t hash = 0;
  for (const int number : numbers) hash = (hash ^ static_cast<std::uint64_t>(number)) * 0x100'0000'01b3 + 1;
  return hash;
}

// The card that takes `needs` tricks on most layouts; of equals, the earliest. Only the layouts on which the
// first fails can give another an edge, so the others are tried there first, and on the rest only while they
// lead.
Card most_successful(Prover& prover, const std::vector<Card>& cards, const std::vector<Position>& layouts,
                     int needs) {
  std::vector<int> edges(cards.size());
  std::vector<const Position*> safe;
  for (const Position& position : layouts) {
    prover.begin(position);
    if (card_takes(prover, position, cards[0], needs)) {
      safe.push_back(&position);
    } else if (prover.can_take(position, needs)) {
      for (std::size_t index = 1; index < cards.size(); ++index)
        edges[index] += card_takes(prover, position, cards[index], needs);
    }
  }
  for (const Position* position : safe) {
    if (std::ranges::max(edges) == 0) break;
    prover.begin(*position);
    for (std::size_t index = 1; index < cards.size(); ++index)
      edges[index] -= edges[index] > 0 && !card_takes(prover, *position, cards[index], needs);
  }
  return cards[std::ranges::max_element(edges) - edges.begin()];
}

}  // namespace

// One deal, part of the way through the line.
struct Planner::Table {
  Hands dealt;
  Scene scene;
  Opening opening;
  dealing::Random random;
  int needs;
  std::vector<Card> cards{};
  Sighting history{};
  int value = -1;  // the double-dummy tricks from here for the planner's side, when last found

  bool is_over() const { return needs <= 0 || needs > scene.tricks_left(); }
};

Planner::Planner(Belief belief, int needs, double slip_odds, std::uint64_t seed)
    : belief_(std::move(belief)), needs_(needs), slip_odds_(slip_odds), seed_(seed) {
  const Record& record = belief_.record();
  seat_ = record.turn() == record.dummy() ? record.declarer() : record.turn();
  ours_ = 1u << seat_ | (seat_ == record.declarer()) << record.dummy();
  if (record.turns().empty() || record.is_hidden(seat_) || record.is_hidden(record.dummy()))
    throw BadInput("a line is planned after the opening lead, by a seat that sees its own cards and dummy's");
  for (Seat seat = 0; seat < kSeats; ++seat) seen_[seat] = record.is_hidden(seat) ? 0 : record.known(seat);
}

// All the deals move together, so that those which look alike to the seat get one card, found once.
std::vector<Playout> Planner::play_out(Pool& pool, std::span<const Hands> layouts, Opening opening,
                                       const Progress& progress) {
  if (opening.card < kNoCard || opening.card >= 64 || opening.suit < -1 || opening.suit >= kSuits)
    throw BadInput("a line must open with a card and a suit, or with -1");
  check_choice(belief_.record(), layouts, opening.card == kNoCard ? 0 : bit_of(opening.card));
  const Scene start = Scene::now(belief_.record(), belief_.calls());
  std::vector<Table> tables;
  for (const Hands& dealt : layouts)
    tables.push_back({dealt, start, opening, {seed_, dealt[0] ^ dealt[1] << 3 ^ tables.size()}, needs_});
  for (;;) {
    std::vector<std::pair<Table*, const Choice*>> waiting;
    std::map<Choice*, std::vector<const Table*>> groups;
    std::size_t done = 0;
    for (Table& table : tables) {
      done += table.is_over() ? kSeats * kRanks : table.cards.size();
      if (table.is_over()) continue;
      Choice* choice = &chosen_[sighting_at(table)];
      waiting.emplace_back(&table, choice);
      groups[choice].push_back(&table);
    }
    std::vector<std::pair<Choice*, std::size_t>> undecided;
    for (const auto& [choice, group] : groups) {
      const std::size_t walks = walks_for(group.size(), group[0]->scene.tricks_left());
      if (walks >= 2 * choice->walks) undecided.emplace_back(choice, walks);
    }
    const Progress report = [&](std::size_t) {
      if (progress) progress(done);
    };
    if (waiting.empty()) break;
    const auto decide = [&](Prover& prover, std::size_t job) {
      const auto [choice, walks] = undecided[job];
      *choice = {choose(prover, groups.at(choice), walks), walks};
    };
    pool.run(undecided.size(), decide, report);
    const auto advance = [&](Prover& prover, std::size_t job) {
      play_on(prover, *waiting[job].first, waiting[job].second->card);
    };
    pool.run(waiting.size(), advance, report);
  }
  std::vector<Playout> playouts;
  for (Table& table : tables) playouts.push_back({std::move(table.cards), table.needs <= 0});
  return playouts;
}

// One card of each run that the opening allows; of small cards that cannot win, the lowest.
Cards Planner::options_at(const Table& table) const {
  if (table.opening.card != kNoCard) return bit_of(table.opening.card);
  const Scene& scene = table.scene;
  Cards legal = scene.position_in(seen_).legal_cards();
  const Cards others = kPack & ~legal & (~scene.gone | scene.tabled());
  const bool follows_idly = scene.follows(suit_of(lowest(legal))) && !(legal & scene.beating());
  if (follows_idly && rank_of(highest(legal)) < kNine) return bit_of(lowest(legal));
  if (!scene.place() && table.opening.suit >= 0 && (legal & lane(table.opening.suit)))
    legal &= lane(table.opening.suit);
  return one_of_each_run(legal, others);
}

// Small cards are told apart only if they have changed which cards are winners, or can take this trick.
Planner::Sighting Planner::sighting_at(const Table& table) const {
  const Scene& scene = table.scene;
  const Cards visible = all_cards(seen_) & ~scene.gone, hidden = kPack & ~scene.gone & ~visible;
  Sighting sighting = table.history;
  const Cards legal = scene.position_in(seen_).legal_cards();
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const Cards out = hidden & lane(suit);
    sighting.push_back(std::popcount(visible & (out ? above(highest(out)) : lane(suit))));
  }
  sighting.insert(sighting.end(),
                  {std::popcount(legal & scene.beating()), table.opening.card, table.opening.suit});
  return sighting;
}

// It reads nothing of the tables that the seat could not see. Their small cards differ, so each walk follows
// another.
Card Planner::choose(Prover& prover, std::span<const Table* const> alike, std::size_t walks) const {
  const Table& table = *alike[0];
  const Scene& scene = table.scene;
  const Cards options = options_at(table), hand = seen_[scene.turn()];
  if (std::has_single_bit(options)) return lowest(options);
  const Cards others = kPack & ~hand & (~scene.gone | scene.tabled());
  std::vector<Card> cards;
  Cards covered = 0;
  for (const Habit& habit : habits_of(scene, hand, seen_[seat_after(scene.turn(), 2)])) {
    const Cards run = run_of(habit.card, hand & ~scene.gone, others);
    if (run & options & ~covered) cards.push_back(habit.card);
    covered |= run;
  }
  const Record& first = belief_.record();
  std::vector<Position> layouts;
  std::optional<Belief> belief;
  std::vector<Card> played;
  for (std::size_t walk = 0; walk < walks; ++walk) {
    const Table& one = *alike[std::min(walk, alike.size() - 1)];
    if (walk < alike.size()) {
      played.clear();
      for (const Turn& turn : first.turns()) played.push_back(turn.card);
      played.insert(played.end(), one.cards.begin(), one.cards.end());
      belief.emplace(Record(seen_, first.strain(), first.declarer(), played), belief_);
    }
    std::array<Hands, kLayoutsPerWalk> drawn;
    sketch_layouts(*belief, seed_ ^ hash_of(played), walk, drawn);
    for (const Hands& dealt : drawn) layouts.push_back(one.scene.position_in(dealt));
  }
  return most_successful(prover, cards, layouts, table.needs);
}

// Plays `card`, and goes on until the seat has another choice to make.
void Planner::play_on(Prover& prover, Table& table, Card card) const {
  prover.begin(table.scene.position_in(table.dealt));
  bool is_valued = false;
  for (play(table, card); !table.is_over();) {
    const Scene& scene = table.scene;
    const Position position = scene.position_in(table.dealt);
    const Cards legal = position.legal_cards();
    if (is_ours(scene.turn()) || std::has_single_bit(legal)) {
      const Cards options = is_ours(scene.turn()) ? options_at(table) : legal;
      if (!std::has_single_bit(options)) return;
      is_valued = is_valued && table.opening.suit < 0;
      play(table, lowest(options));
      continue;
    }
    const auto for_turn = [&](int tricks) {
      return same_side(scene.turn(), seat_) ? tricks : scene.tricks_left() - tricks;
    };
    if (!is_valued)
      table.value = for_turn(position_value(
          prover, position, table.value < 0 ? estimate_tricks(position) : for_turn(table.value)));
    const Played played =
        play_by_habit(prover, scene, table.dealt, for_turn(table.value), slip_odds_, table.random);
    is_valued = played.is_sound;
    play(table, played.card);
  }
}

void Planner::play(Table& table, Card card) const {
  const Seat seat = table.scene.turn();
  const bool is_telling = seen_[seat] || std::popcount(kPack & ~table.scene.gone & above(card)) <
                                             kTellingPerSuit - table.scene.rounds[suit_of(card)];
  table.history.push_back(seat << 6 | (is_telling ? card : card | kSmall));
  if (is_ours(seat)) table.opening = {kNoCard, table.scene.place() ? table.opening.suit : -1};
  table.cards.push_back(card);
  table.scene = table.scene.after(card);
  const bool is_won = !table.scene.place() && same_side(table.scene.turn(), seat_);
  table.needs -= is_won;
  table.value -= is_won;
}

}  // namespace overtrick::play
