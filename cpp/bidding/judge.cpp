#include "bidding/judge.hpp"

#include <cmath>
#include <limits>

#include "bidding/holdings.hpp"
#include "core/errors.hpp"

namespace overtrick::bidding {
namespace {

constexpr float kNone = -100;  // the worth of a contract that can no longer be bid
constexpr int kFirstSlam = 5 * kStrains;

// What it is worth to learn which of two contracts is better, when the news may move their difference by
// `doubt`.
float worth_knowing(float difference, float doubt) {
  return (std::sqrt(difference * difference + doubt * doubt) - std::abs(difference)) / 2;
}

float within(float value, float low, float high) { return std::min(std::max(value, low), high); }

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

// One hand's expected scores. The arrays by bid hold the best that can be had from that bid upwards.
struct Judge::Prospects {
  Forecast chances;
  std::array<Stakes::ByLevel, kStrains> plain, doubled;
  std::array<float, 3> standing;  // by doubles
  std::array<float, kBids + 1> part_score, game, slam, theirs;
  std::array<int, kBids + 1> their_bid;
  std::array<float, kBids + kStrains> in_strain;
  std::array<float, kSuits> length;
  float shortest, points, aces;
};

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
           offer.kind < std::ssize(weights_->by_kind) && offer.strain >= 0 && offer.strain < kStrains &&
           offer.promise;
  };
  if (standing.bid < 0 || standing.bid >= kBids || standing.doubles < 0 || standing.doubles > 2 ||
      offers_.size() > std::numeric_limits<Kept>::digits || !std::ranges::all_of(offers_, is_sound))
    throw BadInput("the offers do not fit the auction");
}

OVERTRICK_WIDE Judge::Prospects Judge::prospects(Cards hand) const {
  Prospects ahead;
  forecaster_->forecast(hand, ahead.chances);
  const Forecast& chances = ahead.chances;
  ahead.points = static_cast<float>(points_of(hand)), ahead.aces = static_cast<float>(aces_of(hand));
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

Appraisal Judge::appraisal(Cards hand, const Prospects& ahead, int index) const {
  const Offer& offer = offers_[index];
  const Profile& partner = forecaster_->partner();
  const bool bids = offer.call >= kFirstBid, ours = bids || standing_.ours,
             in_suit = offer.strain != kNotrump;
  const int bid = bids ? offer.call - kFirstBid : standing_.bid, above = bid + 1, level = bid / kStrains;
  const auto best_from = [&](int first) {
    return std::max({ahead.part_score[first], ahead.game[first], ahead.slam[first]});
  };
  const float next = best_from(above), game = ahead.game[above], slam = ahead.slam[above];
  const float if_all_pass = standing_.playable || standing_.bid == kBids - 1
                                ? ahead.standing[standing_.doubles]
                            : standing_.ours ? best_from(standing_.bid + 1)
                                             : ahead.theirs[standing_.bid + 1];
  const float worth = !offer.playable && above < kBids ? next
                      : bids                           ? ahead.plain[bid % kStrains][level]
                      : offer.call == kPass            ? if_all_pass
                                                       : ahead.standing[offer.call];
  const float if_doubled = bids ? ahead.doubled[bid % kStrains][level] : ahead.standing[1];

  float best = kNone, second = kNone, this_strain = offer.playable ? worth : kNone;
  for (int first = above; first < above + kStrains; ++first) {
    const float found = ahead.in_strain[first];
    second = std::max(second, std::min(best, found)), best = std::max(best, found);
    if (first % kStrains == offer.strain) this_strain = std::max(this_strain, found);
  }
  const float doubt = in_suit ? partner.strength_spread[offer.strain] : partner.hcp_spread;
  const float short_of_game = offer.playable ? worth : ahead.part_score[above];
  const float short_of_slam = std::max({game, ahead.part_score[above], offer.playable ? worth : kNone});
  const float threat = within(ahead.theirs[above] - worth, -12, 0);
  const float cards = in_suit ? ahead.length[offer.strain] : ahead.shortest;
  float unshown = -2, other_fit = -2, other_major = -2;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    if (suit == offer.strain) continue;
    unshown = std::max(unshown, ahead.length[suit] - own_.length[suit] - 1);
    float& fit = suit < 2 ? other_fit : other_major;
    fit = std::max(fit, ahead.length[suit] + partner.length[suit] - 7);
  }
  const auto next_in = [&](Strain strain, int lowest) {
    return ahead
        .in_strain[std::max(lowest * kStrains + strain, bid + (strain + 4 - bid % kStrains) % kStrains + 1)];
  };
  const Opposition& they = forecaster_->opposition();

  const float better = within(next - worth, 0, 10), in_game = within(game - worth, 0, 8);
  const float in_slam = within(slam - short_of_slam, 0, 8);
  const float undefined = own_.hcp_spread / 2 - 1, partner_undefined = doubt / 2 - 1;
  const Features features{
      1,
      better,
      within(next - worth, -6, 0),
      in_game,
      in_slam,
      ours && stakes_->is_game(bid) ? 0 : worth_knowing(game - short_of_game, 1.2f * doubt),
      worth_knowing(slam - short_of_slam, 2 + 1.2f * doubt),
      second > kNone ? worth_knowing(best - second, 2) : 0,
      within(this_strain - std::max(best, worth), -6, 0),
      threat,
      threat * within(static_cast<float>(ahead.their_bid[above] - above) / 10, 0, 1),
      ours && offer.playable && (bids || !standing_.doubles) ? within(if_doubled - worth, -8, 0) : 0,
      standing_.ours ? 0 : within(ahead.standing[1] - worth, 0, 8),
      within(worth - if_all_pass, 0, 10),
      within(worth - if_all_pass, -10, 0),
      within(cards - (in_suit ? own_.length[offer.strain] : 2), -3, 3),
      in_suit ? within(cards + partner.length[offer.strain] - 8, -4, 4) : 0,
      in_suit ? static_cast<float>(points_in(holding_of(hand, offer.strain)) - 3) / 3 : 0,
      within((ahead.points - own_.hcp) / 3, -3, 3),
      undefined,
      partner_undefined,
      static_cast<float>(level - 2),
      static_cast<float>(std::min(bid - standing_.bid, 15)) / kStrains,
      standing_.we_are_vulnerable - 0.5f,
      standing_.they_are_vulnerable - 0.5f,
      better * partner_undefined,
      in_game * partner_undefined,
      in_slam * partner_undefined,
      better * undefined,
      in_slam * undefined,
      within(worth / 6, -2, 2),
      ahead.chances[bid % kStrains][!ours * kTrickCounts + level + 7 - kFewestTricks] * 2 - 1,
      within((next_in(kNotrump, 2) - worth) / 3, -2, 2),
      within((std::max(next_in(2, 3), next_in(3, 3)) - worth) / 3, -2, 2),
      within((game - short_of_game) / 3, -2, 0),
      within((slam - short_of_slam) / 5, -2, 0),
      std::min(unshown, 3.f),
      std::min(other_fit, 3.f),
      std::min(other_major, 3.f),
      in_suit ? partner.length[offer.strain] - 3 : 0,
      in_suit ? own_.length[offer.strain] - 3.5f : 0,
      offer.strain == kNotrump ? 0
      : offer.strain < 2       ? -0.5f
                               : 0.5f,
      ahead.shortest - 1.5f,
      (ahead.points + partner.hcp - 22) / 4,
      ahead.aces + partner.aces - 2.5f,
      (ahead.length[they.suit] - 2.5f) / 1.5f,
      they.cards - 7.5f,
      they.doubt / 2 - 1};
  return {index, worth, features, worth + allowance(features, offer.kind)};
}

OVERTRICK_WIDE float Judge::allowance(const Features& features, int kind) const {
  const Weights::OfKind& weights = weights_->by_kind[kind];
  OfferUnits units = weights.biases;
  add_rows(units, features, weights_->to_units);
  for (float& unit : units) unit = at_least_zero(unit);
  return dot(features, weights.of_features) + dot(units, weights.of_units);
}

Judge::Kept Judge::promises_kept(const Counted& hand) const {
  Kept kept = 0;
  for (std::size_t index = 0; index < offers_.size(); ++index)
    kept |= Kept{offers_[index].promise->holds(hand)} << index;
  return kept;
}

std::vector<Appraisal> Judge::appraise(Cards hand) const {
  const Prospects ahead = prospects(hand);
  std::vector<Appraisal> found;
  for (Kept kept = promises_kept(Counted(hand)); kept; kept &= kept - 1)
    found.push_back(appraisal(hand, ahead, std::countr_zero(kept)));
  return found;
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
  Kept kept = promises_kept(hand);
  if (kept == own) return 0;
  const Prospects ahead = prospects(hand.cards);
  float best = -kNever, best_own = -kNever;
  for (; kept; kept &= kept - 1) {
    const int index = std::countr_zero(kept);
    const float value = appraisal(hand.cards, ahead, index).value;
    best = std::max(best, value);
    if (own >> index & 1) best_own = std::max(best_own, value);
  }
  return best - best_own;
}

}  // namespace overtrick::bidding
