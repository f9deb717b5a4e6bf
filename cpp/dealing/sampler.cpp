#include "dealing/sampler.hpp"

#include <bit>
#include <cassert>
#include <utility>

namespace overtrick::dealing {

Sampler::Sampler(const Hands& known, std::shared_ptr<const Weights> weights, const Conditions& tested)
    : known_(known), weights_(std::move(weights)) {
  Cards cards = kPack;
  for (Seat seat = 0; seat < kSeats; ++seat) {
    room_[seat] = kRanks - std::popcount(known[seat]);
    cards &= ~known[seat];
  }
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const Runs& runs = weights_->runs(suit);
    for (int at = 0; at < runs.size; ++at) cards &= ~bit_of(runs.cards[at]);
  }
  for (; cards; cards &= cards - 1) unweighted_.add(std::countr_zero(cards));

  Seats dealt = 0;
  const auto deal_next = [&](Seats seats) {
    for (seats &= ~dealt; seats; seats &= seats - 1) steps_.push_back({std::countr_zero(seats), {}});
    for (const Step& step : steps_) dealt |= 1u << step.seat;
  };
  deal_next(weights_->seats());
  for (const Condition* condition : tested) deal_next(condition->seats());
  deal_next((1u << kSeats) - 1);
  for (const Condition* condition : tested) {
    auto step = steps_.begin();
    for (Seats needed = condition->seats(); needed &= ~(1u << step->seat);) ++step;
    step->tests.push_back(condition);
  }
}

// `count` cards at random from those before `limit`.
Cards Sampler::Deck::take(int count, int limit, Random& random) {
  assert(count >= 0 && next + count <= limit && limit <= end);
  Cards taken = 0;
  int at = next;
  next += count;
  if (next == limit) {
    for (; at < limit; ++at) taken |= bit_of(cards[at]);
    return taken;
  }
  for (const int stop = next; at < stop; ++at) {
    taken |= bit_of(std::exchange(cards[at + random.below(limit - at)], cards[at]));
  }
  return taken;
}

void Sampler::place_weighted(Random& random, Hands& hands, Room& room, Deck& deck) const {
  const auto splits = weights_->draw(random);
  for (Suit suit = 0; suit < kSuits; ++suit) {
    Runs runs = weights_->runs(suit);
    for (int at = 0; at < runs.size; ++at) {
      const int place = splits[suit]->places[at], choices = runs.ends[at] - at;
      if (place == kPool) {
        deck.add(runs.cards[at]);
        continue;
      }
      hands[place] |=
          bit_of(std::exchange(runs.cards[at + (choices > 1 ? random.below(choices) : 0)], runs.cards[at]));
      --room[place];
    }
  }
}

bool Sampler::attempt(Random& random, Hands& hands) const {
  hands = known_;
  Room room = room_;
  Deck deck = unweighted_;
  if (weights_->seats()) place_weighted(random, hands, room, deck);
  for (const auto& [seat, tests] : steps_) {
    // The weighted seats come first, and must not take the pool's cards, which follow the unweighted ones.
    hands[seat] |= deck.take(room[seat], weights_->seats() >> seat & 1 ? unweighted_.end : deck.end, random);
    for (const Condition* test : tests) {
      if (!test->holds(hands)) return false;
    }
  }
  assert(std::ranges::all_of(hands, [](Cards hand) { return std::popcount(hand) == kRanks; }));
  assert((hands[0] | hands[1] | hands[2] | hands[3]) == kPack);
  return true;
}

}  // namespace overtrick::dealing
