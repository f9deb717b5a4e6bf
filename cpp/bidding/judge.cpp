#include "bidding/judge.hpp"

#include <cassert>
#include <cmath>
#include <limits>

#include "bidding/holdings.hpp"
#include "core/errors.hpp"

namespace overtrick::bidding {
namespace {

constexpr int kFirstSlam = 5 * kStrains;

}  // namespace

Stakes::Stakes(std::span<const float> worth, std::array<int, kStrains> game_levels)
    : game_levels_(game_levels) {
  if (worth.size() != 2 * 3 * kBids * (kRanks + 1)) throw BadInput("a table of stakes has the wrong size");
  for (int row = 0; row < 2 * 3 * kBids; ++row) {
    const float* by_tricks = &worth[row * (kRanks + 1) + kFewestTricks - 1];
    auto& steps = steps_[row / kBids / 3][row / kBids % 3][row % kStrains];
    const int level = row % kBids / kStrains;
    for (int step = 0; step < kTrickCounts; ++step)
      steps[step][level] = by_tricks[step + 1] - by_tricks[step];
    steps.back()[level] = by_tricks[0];
  }
}

inline Stakes::ByLevel Stakes::expected(const Chances& chances, bool theirs, int doubles,
                                        Strain strain) const {
  const auto& steps = steps_[theirs][doubles][strain];
  std::array<float, kTrickCounts> declarers;
  std::copy_n(chances.begin() + theirs * kTrickCounts, kTrickCounts, declarers.begin());
  ByLevel worth = steps.back();
  add_rows(worth, declarers, steps);
  return worth;
}

Judge::Judge(std::shared_ptr<const Forecaster> forecaster, std::shared_ptr<const Stakes> stakes,
             std::shared_ptr<const Weights> weights, const Profile& own, Standing standing,
             std::vector<Offer> offers)
    : forecaster_(std::move(forecaster)),
      stakes_(std::move(stakes)),
      weights_(std::move(weights)),
      own_(own),
      standing_(standing),
      offers_(std::move(offers)) {
  for (Offer& offer : offers_) {
    offer.kind += standing.setting;
    if (offer.strain < 0) offer.strain = standing.bid % kStrains;
    offer.playable &= !(standing.game_forced && offer.below_game);
  }
  const auto is_sound = [&](const Offer& offer) {
    const bool legal = offer.call < kFirstBid ? offer.call >= kPass : offer.call - kFirstBid > standing.bid;
    return legal && offer.call < kFirstBid + kBids && offer.kind >= 0 &&
           offer.kind < std::min(weights_->allowance.kinds(), weights_->habit.kinds()) && offer.strain >= 0 &&
           offer.strain < kStrains && offer.promise;
  };
  if (standing.bid < 0 || standing.bid >= kBids || standing.doubles < 0 || standing.doubles > 2 ||
      offers_.size() > std::numeric_limits<Kept>::digits || !std::ranges::all_of(offers_, is_sound))
    throw BadInput("the offers do not fit the auction");
  of_auction_ = auction_features();
}

OVERTRICK_WIDE Judge::Prospects Judge::prospects(Cards hand) const {
  Prospects ahead;
  forecaster_->forecast(hand, ahead.chances);
  const Forecast& chances = ahead.chances;
  for (Suit suit = 0; suit < kSuits; ++suit) ahead.length[suit] = static_cast<float>(length_of(hand, suit));
  ahead.shortest = std::ranges::min(ahead.length);
  std::array<Stakes::ByLevel, kStrains> theirs;
  for (Strain strain = 0; strain < kStrains; ++strain) {
    ahead.plain[strain] = stakes_->expected(chances[strain], false, 0, strain);
    ahead.doubled[strain] = stakes_->expected(chances[strain], false, 1, strain);
    theirs[strain] = stakes_->expected(chances[strain], true, 0, strain);
    ahead.in_strain[kBids + strain] = kNone;
  }
  const Strain named = standing_.bid % kStrains;
  for (int doubles = 0; doubles < 3; ++doubles)
    ahead.standing[doubles] =
        stakes_->expected(chances[named], !standing_.ours, doubles, named)[standing_.bid / kStrains];
  float part_score = kNone, game = kNone, slam = kNone, worst = -kNone;
  int their_bid = kBids;
  for (int bid = kBids; bid > standing_.bid; --bid) {
    if (bid < kBids) {
      const float ours = ahead.plain[bid % kStrains][bid / kStrains],
                  against = theirs[bid % kStrains][bid / kStrains];
      if (bid >= kFirstSlam)
        slam = std::max(slam, ours);
      else if (stakes_->is_game(bid))
        game = std::max(game, ours);
      else
        part_score = std::max(part_score, ours);
      their_bid = against < worst ? bid : their_bid;
      worst = std::min(worst, against);
      ahead.in_strain[bid] = std::max(ours, ahead.in_strain[bid + kStrains]);
    }
    ahead.part_score[bid] = part_score, ahead.game[bid] = game, ahead.slam[bid] = slam;
    ahead.theirs[bid] = worst, ahead.their_bid[bid] = their_bid;
  }
  return ahead;
}

OVERTRICK_WIDE std::vector<Appraisal> Judge::appraise(Cards hand, Kept kept) const {
  const Prospects ahead = prospects(hand);
  const auto& [allowance, habit, anchor] = *weights_;
  Appraisal each;
  each.features = of_auction_;
  describe_hand(hand, ahead, each.features);
  const Network::Units for_allowance = allowance.shared(each.features),
                       for_habit = habit.shared(each.features);
  std::vector<Appraisal> found;
  float commonest = -std::numeric_limits<float>::infinity();
  found.reserve(std::popcount(kept));
  for (; kept; kept &= kept - 1) {
    each.offer = std::countr_zero(kept);
    const Offer& offer = offers_[each.offer];
    each.worth = describe_scores(ahead, offer, each.features);
    describe_cards(hand, ahead, offer, each.features);
    each.score = each.worth + allowance.rate(each.features, for_allowance, offer.kind);
    each.habit = habit.rate(each.features, for_habit, offer.kind);
    assert(std::isfinite(each.score) && std::isfinite(each.habit));
    if (offer.anchoring > 0) commonest = std::max(commonest, each.habit);
    found.push_back(each);
  }
  // A jump that we may pass is an invitation, which is there to be declined.
  const bool may_stop = standing_.ours && (stakes_->is_game(standing_.bid) || standing_.partner_jumped);
  for (Appraisal& rated : found) {
    const Offer& offer = offers_[rated.offer];
    const float rarity = offer.anchoring * std::max(0.f, commonest - rated.habit);
    const bool is_silent = offer.call == kPass && !may_stop;
    const float silence = is_silent ? anchor.silence * !standing_.ours + anchor.silent_slope * rarity : 0;
    rated.value =
        rated.score - anchor.slope * rarity - anchor.steeper * std::max(0.f, rarity - anchor.odd) - silence;
  }
  return found;
}

Judge::Kept Judge::promises_kept(const Counted& hand) const {
  Kept kept = 0;
  for (std::size_t index = 0; index < offers_.size(); ++index)
    kept |= Kept{offers_[index].promise->holds(hand)} << index;
  return kept;
}

std::vector<Appraisal> Judge::appraise(Cards hand) const {
  return appraise(hand, promises_kept(Counted(hand)));
}

int Judge::best(Cards hand) const {
  const auto found = appraise(hand);
  return found.empty() ? -1 : std::ranges::max_element(found, {}, &Appraisal::value)->offer;
}

float Judge::regret(const Counted& hand, int call) const {
  constexpr float kNever = std::numeric_limits<float>::infinity();
  Kept own = 0;
  for (std::size_t index = 0; index < offers_.size(); ++index)
    if (offers_[index].call == call && offers_[index].promise->holds(hand)) own |= Kept{1} << index;
  if (!own) return kNever;
  const Kept kept = promises_kept(hand);
  if (kept == own) return 0;
  float best = -kNever, best_own = -kNever;
  for (const Appraisal& each : appraise(hand.cards, kept)) {
    best = std::max(best, each.value);
    if (own >> each.offer & 1) best_own = std::max(best_own, each.value);
  }
  return best - best_own;
}

}  // namespace overtrick::bidding
