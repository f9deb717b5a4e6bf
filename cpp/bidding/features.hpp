// What judgement's networks see. Each feature is scaled to lie within a few units of nought.
//
// Scores are in about IMPs, and a gain is over the worth of the offer itself. A feature's place is its row in
// the fitted weights, so a change here needs tools/fit_bidding.py to be run again.
#pragma once

#include <array>

namespace overtrick::bidding {

enum Feature {
  // Of an offer, made with one hand.
  kBetter,  // the best contract that we could still bid, where that is a gain
  kWorse,   // and where it is a loss
  kGameGain,
  kSlamGain,   // over the best contract below a slam
  kCloseGame,  // what partner's opinion on game is worth
  kCloseSlam,
  kCloseStrain,
  kStrainBehind,  // the best strain
  kThreat,        // the loss if they bid on to their best contract
  kThreatWithRoom,
  kLossIfDoubled,
  kPenalty,  // the gain from doubling them
  kGainOverPassing,
  kLossToPassing,
  kUnshownCards,  // in the suit
  kFit,           // our trumps beyond eight
  kSuitPoints,
  kPartnersDoubt,  // how little partner has shown
  kLevel,
  kRoomTaken,
  kBetterInDoubt,  // partner bids on only with more than he has shown
  kGameInDoubt,
  kSlamInDoubt,
  kBetterUnshown,  // and only if he knows what we hold
  kSlamUnshown,
  kWorth,
  kChanceToMake,
  kNotrumpGameGain,
  kMajorGameGain,
  kShortOfGame,
  kShortOfSlam,
  kUnshownElsewhere,  // the most cards in another suit beyond those shown
  kOtherMinorFit,
  kOtherMajorFit,
  kPartnersCards,
  kShownCards,
  kMajorOrMinor,
  kCardsInSuit,
  kLongerThanOthers,
  kTopHonours,
  kLowHonours,
  kTrumpsForLevel,  // our trumps less the tricks bid for, as in the law of total tricks
  kIsJump,
  kIsGame,
  kInSpades,
  kInNotrump,
  kInAgreedSuit,
  kPartnersSureCards,
  kOurKeyCards,
  kUncontrolledSuits,
  kCheaperSuit,  // the most cards in a new suit that the bid passes over
  kFromTable,
  kOfferFeatures,

  // Of the hand, whatever the offer.
  kOne = kOfferFeatures,
  kUnshownPoints,
  kOwnDoubt,  // how little this hand has shown
  kWeVulnerable,
  kTheyVulnerable,
  kShortest,
  kOurPoints,
  kOurAces,
  kCardsInTheirSuit,
  kTheirFit,
  kTheirDoubt,
  kPoints,
  kControls,
  kLongest,
  kSecondLongest,
  kPointsInLongest,
  kPointsInTheirSuit,
  kStopsTheirSuit,
  kCardsInLastSuit,
  kShortestUnbid,
  kShortestUnbidMajor,
  kLongestUnbidMajor,
  kBestMajorFit,
  kBestMinorFit,
  kBestSupport,  // for a suit in which partner has four cards or more
  kUnstoppedSuits,

  // Of the auction, whatever the hand.
  kShownPoints,
  kPartnersPoints,
  kPartnersFloor,
  kLeftPoints,
  kRightPoints,
  kStandingLevel,
  kStandingNotrump,
  kStandingGame,
  kStandingDoubled,
  kStandingPlayable,
  kGameForced,
  kTheyAreGameForced,
  kForced,
  kTrumpsAgreed,
  kPassedHand,
  kPartnerPassedHand,
  kWeOpened,
  kOwnActions,
  kPartnersActions,
  kPartnerJustPassed,
  kPartnerJustDoubled,
  kPartnerJustJumped,
  kRightJustPassed,
  kTheirSuits,
  kValuesShown,
  kPartnerBidNotrump,
  kFeatures
};

using Features = std::array<float, kFeatures>;

}  // namespace overtrick::bidding
