// The defenders' signals. A robot gives them and reads them by these same rules.
#pragma once

#include "play/scene.hpp"

namespace overtrick::play {

enum class Topic { kNothing, kAttitude, kCount, kSuitPreference };

// What a spot card in `suit` would speak of, from the hand to play. All at the table can tell.
Topic topic_of(const Scene& scene, Suit suit);

// Whether the answer rests on the hand's cards in that suit alone.
bool rests_on_suit(const Scene& scene, Topic topic, Suit suit);

struct Signal {
  Cards spots = 0;      // the cards to choose from; none, if there is no choice or nothing to say
  bool is_yes = false;  // for the suit, for an even number, or for the higher of the other suits

  // Suit preference is never turned upside down.
  bool is_high(Topic topic, bool upside_down) const {
    return is_yes != (upside_down && topic != Topic::kSuitPreference);
  }
};

// `hand` is the one to play, as dealt.
Signal signal_from(const Scene& scene, Topic topic, Suit suit, Cards hand);

// How much likelier `card` is from a hand that signals, than from one whose method is unknown.
double odds_of_signal(const Scene& scene, Topic topic, Card card, Cards hand, bool upside_down);

}  // namespace overtrick::play
