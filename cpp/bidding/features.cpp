#include <cmath>

#include "bidding/holdings.hpp"
#include "bidding/judge.hpp"

namespace overtrick::bidding {
namespace {

constexpr Suit kHearts = 2, kSpades = 3;
constexpr int kNotrumpGameLevel = 3, kMajorGameLevel = 4;

// What it is worth to learn which of two contracts is better, when the news may move their difference by
// `doubt`.
float worth_knowing(float difference, float doubt) {
  return (std::sqrt(difference * difference + doubt * doubt) - std::abs(difference)) / 2;
}

float within(float value, float low, float high) { return std::min(std::max(value, low), high); }

float number(int count) { return static_cast<float>(count); }

float from_average(float hcp) { return (hcp - 10) / 4; }

bool is_major(Strain strain) { return strain == kHearts || strain == kSpades; }

}  // namespace

Features Judge::auction_features() const {
  const Profile& partner = forecaster_->partner();
  const Opposition& they = forecaster_->opposition();
  Features features{};
  features[kOne] = 1;
  features[kOwnDoubt] = own_.hcp_spread / 2 - 1;
  features[kWeVulnerable] = standing_.we_are_vulnerable - 0.5f;
  features[kTheyVulnerable] = standing_.they_are_vulnerable - 0.5f;
  features[kTheirFit] = they.cards - 7.5f;
  features[kTheirDoubt] = they.doubt / 2 - 1;
  features[kShownPoints] = from_average(own_.hcp);
  features[kPartnersPoints] = from_average(partner.hcp);
  features[kPartnersFloor] = number(partner.floor - 6) / 5;
  features[kLeftPoints] = from_average(they.left_hcp);
  features[kRightPoints] = from_average(they.right_hcp);
  features[kStandingLevel] = number(standing_.bid - 8) / 7;
  features[kStandingNotrump] = standing_.bid % kStrains == kNotrump;
  features[kStandingGame] = stakes_->is_game(standing_.bid);
  features[kStandingDoubled] = number(standing_.doubles);
  features[kStandingPlayable] = standing_.playable - 0.5f;
  features[kGameForced] = standing_.game_forced;
  features[kTheyAreGameForced] = standing_.they_are_game_forced;
  features[kForced] = standing_.forced;
  features[kTrumpsAgreed] = standing_.trumps >= 0;
  features[kPassedHand] = standing_.passed_hand;
  features[kPartnerPassedHand] = standing_.partner_passed_hand;
  features[kWeOpened] = standing_.we_opened - 0.5f;
  features[kOwnActions] = number(std::min(standing_.own_actions, 3) - 1);
  features[kPartnersActions] = number(std::min(standing_.partners_actions, 3) - 1);
  features[kPartnerJustPassed] = standing_.partners_call == kPass;
  features[kPartnerJustDoubled] = standing_.partners_call > kPass && standing_.partners_call < kFirstBid;
  features[kPartnerJustJumped] = standing_.partner_jumped;
  features[kRightJustPassed] = standing_.right_passed - 0.5f;
  features[kTheirSuits] = number(std::popcount(standing_.their_suits) - 1);
  features[kValuesShown] = standing_.values_shown;
  features[kPartnerBidNotrump] = standing_.partner_bid_notrump;
  return features;
}

void Judge::describe_hand(Cards hand, const Prospects& ahead, Features& features) const {
  const Profile& partner = forecaster_->partner();
  const Suit theirs = forecaster_->opposition().suit;
  const float points = number(points_of(hand)), aces = number(aces_of(hand));
  float kings = 0, longest = 0, second = 0, in_longest = 0, unstopped = 0, support = -2;
  float shortest_unbid = 4, shortest_major = 4, longest_major = 2, major_fit = 5, minor_fit = 5;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const Holding holding = holding_of(hand, suit);
    const float cards = ahead.length[suit];
    kings += (holding & kKingBit) != 0;
    if (cards >= longest) in_longest = number(points_in(holding));
    second = std::max(second, std::min(longest, cards)), longest = std::max(longest, cards);
    if (!is_stopper(holding, length_of(hand, suit))) unstopped += 1 - partner.stopper[suit];
    float& fit = is_major(suit) ? major_fit : minor_fit;
    fit = std::max(fit, cards + partner.length[suit]);
    if (partner.sure[suit] >= 4) support = std::max(support, cards - 3);
    if ((standing_.their_suits | standing_.our_suits) >> suit & 1) continue;
    shortest_unbid = std::min(shortest_unbid, cards);
    if (is_major(suit))
      shortest_major = std::min(shortest_major, cards), longest_major = std::max(longest_major, cards);
  }
  const Strain last = standing_.bid % kStrains;
  features[kUnshownPoints] = within((points - own_.hcp) / 3, -3, 3);
  features[kShortest] = ahead.shortest - 1.5f;
  features[kOurPoints] = (points + partner.hcp - 22) / 4;
  features[kOurAces] = aces + partner.aces - 2.5f;
  features[kCardsInTheirSuit] = (ahead.length[theirs] - 2.5f) / 1.5f;
  features[kPoints] = from_average(points);
  features[kControls] = (2 * aces + kings - 0.3f * points) / 1.5f;  // beyond the usual for the points
  features[kLongest] = longest - 5;
  features[kSecondLongest] = 1.5f * (second - 3.7f);
  features[kPointsInLongest] = (in_longest - 4) / 3;
  features[kPointsInTheirSuit] = number(points_in(holding_of(hand, theirs)) - 2) / 2.5f;
  features[kStopsTheirSuit] = is_stopper(holding_of(hand, theirs), length_of(hand, theirs)) - 0.5f;
  features[kCardsInLastSuit] = last == kNotrump ? 0 : (ahead.length[last] - 3) / 1.5f;
  features[kShortestUnbid] = shortest_unbid - 2.5f;
  features[kShortestUnbidMajor] = shortest_major - 3;
  features[kLongestUnbidMajor] = longest_major - 3.5f;
  features[kBestMajorFit] = major_fit - 7.5f;
  features[kBestMinorFit] = minor_fit - 7.5f;
  features[kBestSupport] = support / 1.5f;
  features[kUnstoppedSuits] = 2 * unstopped - 1;
}

float Judge::describe_scores(const Prospects& ahead, const Offer& offer, Features& features) const {
  const Profile& partner = forecaster_->partner();
  const bool bids = offer.call >= kFirstBid, ours = bids || standing_.ours;
  const int bid = bid_after(offer), above = bid + 1, level = bid / kStrains;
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
  const bool may_be_doubled = ours && offer.playable && (bids || !standing_.doubles);

  float best = kNone, second = kNone, this_strain = offer.playable ? worth : kNone;
  for (int first = above; first < above + kStrains; ++first) {
    const float found = ahead.in_strain[first];
    second = std::max(second, std::min(best, found)), best = std::max(best, found);
    if (first % kStrains == offer.strain) this_strain = std::max(this_strain, found);
  }
  const float doubt = offer.strain == kNotrump ? partner.hcp_spread : partner.strength_spread[offer.strain];
  const float short_of_game = offer.playable ? worth : ahead.part_score[above];
  const float short_of_slam = std::max({game, ahead.part_score[above], offer.playable ? worth : kNone});
  const auto gain_in = [&](Strain strain, int lowest_level) {
    const int cheapest = above + (strain + kStrains - above % kStrains) % kStrains;
    return within((ahead.in_strain[std::max((lowest_level - 1) * kStrains + strain, cheapest)] - worth) / 3,
                  -2, 2);
  };

  features[kBetter] = within(next - worth, 0, 10);
  features[kWorse] = within(next - worth, -6, 0);
  features[kGameGain] = within(game - worth, 0, 8);
  features[kSlamGain] = within(slam - short_of_slam, 0, 8);
  features[kCloseGame] =
      ours && stakes_->is_game(bid) ? 0 : worth_knowing(game - short_of_game, 1.2f * doubt);
  features[kCloseSlam] = worth_knowing(slam - short_of_slam, 2 + 1.2f * doubt);
  features[kCloseStrain] = second > kNone ? worth_knowing(best - second, 2) : 0;
  features[kStrainBehind] = within(this_strain - std::max(best, worth), -6, 0);
  features[kThreat] = within(ahead.theirs[above] - worth, -12, 0);
  features[kThreatWithRoom] = features[kThreat] * within(number(ahead.their_bid[above] - above) / 10, 0, 1);
  features[kLossIfDoubled] = may_be_doubled ? within(if_doubled - worth, -8, 0) : 0;
  features[kPenalty] = standing_.ours ? 0 : within(ahead.standing[1] - worth, 0, 8);
  features[kGainOverPassing] = within(worth - if_all_pass, 0, 10);
  features[kLossToPassing] = within(worth - if_all_pass, -10, 0);
  features[kPartnersDoubt] = doubt / 2 - 1;
  features[kBetterInDoubt] = features[kBetter] * features[kPartnersDoubt];
  features[kGameInDoubt] = features[kGameGain] * features[kPartnersDoubt];
  features[kSlamInDoubt] = features[kSlamGain] * features[kPartnersDoubt];
  features[kBetterUnshown] = features[kBetter] * features[kOwnDoubt];
  features[kSlamUnshown] = features[kSlamGain] * features[kOwnDoubt];
  features[kWorth] = within(worth / 6, -2, 2);
  features[kChanceToMake] =
      ahead.chances[bid % kStrains][!ours * kTrickCounts + level + 7 - kFewestTricks] * 2 - 1;
  features[kNotrumpGameGain] = gain_in(kNotrump, kNotrumpGameLevel);
  features[kMajorGameGain] = std::max(gain_in(kHearts, kMajorGameLevel), gain_in(kSpades, kMajorGameLevel));
  features[kShortOfGame] = within((game - short_of_game) / 3, -2, 0);
  features[kShortOfSlam] = within((slam - short_of_slam) / 5, -2, 0);
  return worth;
}

void Judge::describe_cards(Cards hand, const Prospects& ahead, const Offer& offer, Features& features) const {
  const Profile& partner = forecaster_->partner();
  const Strain strain = offer.strain;
  const int bid = bid_after(offer), level = bid / kStrains + 1;
  float unshown = -2, minor_fit = -2, major_fit = -2, other_cards = 0, uncontrolled = 0, cheaper = 3;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    if (suit == strain) continue;
    const float cards = ahead.length[suit];
    unshown = std::max(unshown, cards - own_.length[suit] - 1);
    float& fit = is_major(suit) ? major_fit : minor_fit;
    fit = std::max(fit, cards + partner.length[suit] - 7);
    other_cards = std::max(other_cards, cards);
    if (cards > 1 && holding_of(hand, suit) < kKingBit) uncontrolled += 1 - partner.ace[suit];
    const int cheapest = standing_.bid + 1 + (suit + kStrains - (standing_.bid + 1) % kStrains) % kStrains;
    if (cheapest < bid && !((standing_.our_suits | standing_.their_suits) >> suit & 1))
      cheaper = std::max(cheaper, cards);
  }
  features[kLevel] = number(level - 3);
  features[kRoomTaken] = number(std::min(bid - standing_.bid, 15)) / kStrains;
  features[kIsJump] = bid - standing_.bid > kStrains;
  features[kIsGame] = stakes_->is_game(bid);
  features[kUnshownElsewhere] = std::min(unshown, 3.f);
  features[kOtherMinorFit] = std::min(minor_fit, 3.f);
  features[kOtherMajorFit] = std::min(major_fit, 3.f);
  features[kUncontrolledSuits] = uncontrolled - 0.5f;
  features[kCheaperSuit] = cheaper - 3;
  features[kFromTable] = offer.from_table;
  features[kInSpades] = strain == kSpades;
  features[kInNotrump] = strain == kNotrump;
  features[kInAgreedSuit] = strain == standing_.trumps;
  if (strain == kNotrump) {
    for (const Feature of_a_suit :
         {kFit, kSuitPoints, kPartnersCards, kShownCards, kMajorOrMinor, kCardsInSuit, kLongerThanOthers,
          kTopHonours, kLowHonours, kTrumpsForLevel, kPartnersSureCards, kOurKeyCards})
      features[of_a_suit] = 0;
    features[kUnshownCards] = within(ahead.shortest - 2, -3, 3);
    return;
  }
  const Holding holding = holding_of(hand, strain);
  const float cards = ahead.length[strain], trumps = cards + partner.length[strain];
  const auto held = [&](Holding card) { return number((holding & card) != 0); };
  features[kUnshownCards] = within(cards - own_.length[strain], -3, 3);
  features[kFit] = within(trumps - 8, -4, 4);
  features[kSuitPoints] = number(points_in(holding) - 3) / 3;
  features[kPartnersCards] = partner.length[strain] - 3;
  features[kShownCards] = own_.length[strain] - 3.5f;
  features[kMajorOrMinor] = is_major(strain) - 0.5f;
  features[kCardsInSuit] = (cards - 4) / 1.5f;
  features[kLongerThanOthers] = within(cards - other_cards, -3, 3) / 1.5f;
  features[kTopHonours] = held(kAceBit) + held(kKingBit) + held(kQueenBit) - 1;
  features[kLowHonours] = held(kJackBit) + held(kTenBit) + held(kTenBit / 2) - 1;
  features[kTrumpsForLevel] = within(trumps - number(level + 6), -4, 4) / 1.5f;
  features[kPartnersSureCards] = number(partner.sure[strain] - 2) / 2;
  features[kOurKeyCards] = number(aces_of(hand)) + held(kKingBit) + partner.key_cards[strain] - 3;
}

}  // namespace overtrick::bidding
