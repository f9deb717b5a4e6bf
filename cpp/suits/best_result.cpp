#include "suits/best_result.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <deque>
#include <utility>

namespace overtrick::suits {
namespace {

constexpr double kTiny = 1e-14;
constexpr std::size_t kStepsForAnswer = 8;
constexpr int kMostTricks = 128 * 6;  // on all the splits together: six cards, and seven runs round them

// A set of the tricks that are in doubt, by their places in Search::doubtful_.
struct Tricks {
  std::array<std::uint64_t, kMostTricks / 64> words{};

  void add(std::size_t place) { words[place / 64] |= std::uint64_t{1} << place % 64; }
  bool has(std::size_t place) const { return words[place / 64] >> place % 64 & 1; }
};

struct Answer;
using Question = std::vector<const Answer*>;  // a defender's card, as the answers to it

// Third hand's card, which leaves a question for each of fourth hand's; or a line for the later rounds.
struct Answer {
  Tricks forfeits;
  std::vector<Question> questions;
};

class Search {
 public:
  Search(Fronts& fronts, const Replies& replies, int splits, const TrickWorth& worth, double to_beat)
      : fronts_(fronts), allowed_(-to_beat - kTiny) {
    const Result ceiling = ceiling_of(replies);
    floor_ = least_of(floor_of(replies), ceiling);
    for (int split = 0; split < splits; ++split) {
      for (int trick = 1; trick <= ceiling[split]; ++trick) {
        const double of_trick = worth(split, trick);
        allowed_ += of_trick;
        if (trick > floor_[split] && of_trick > 0) doubtful_.push_back({split, trick, of_trick});
      }
    }
    assert(doubtful_.size() <= kMostTricks);
    words_ = (doubtful_.size() + 63) / 64;
    if (allowed_ > 0) settle(questions_in(replies), {});
  }

  std::optional<Result> best() const {
    if (!least_) return std::nullopt;
    Result result = floor_;
    for (std::size_t place = 0; place < doubtful_.size(); ++place) {
      if (!least_->has(place))
        result[doubtful_[place].split] = static_cast<std::uint8_t>(doubtful_[place].trick);
    }
    return result;
  }

 private:
  struct Doubt {
    int split, trick;
    double worth;
  };

  static Result floor_of(const Replies& replies) {
    Result floor;
    floor.fill(kRuledOut);
    for (const auto& by_third : replies) {
      for (const auto& by_fourth : by_third) {
        for (const Front& front : by_fourth) {
          for (const Result& result : front) floor = least_of(floor, result);
        }
      }
    }
    return floor;
  }

  Answer& answer_for(const Result& result) {
    fronts_.count_steps(doubtful_.size() / 4);
    Answer& answer = answers_.emplace_back();
    for (std::size_t place = 0; place < doubtful_.size(); ++place) {
      if (result[doubtful_[place].split] < doubtful_[place].trick) answer.forfeits.add(place);
    }
    return answer;
  }

  std::vector<Question> questions_in(const Replies& replies) {
    std::vector<Question> questions;
    for (const auto& by_third : replies) {
      Question& second_card = questions.emplace_back();
      for (const auto& by_fourth : by_third) {
        Answer& third_card = answer_for(ceiling_of(by_fourth));
        for (const Front& front : by_fourth) {
          Question& fourth_card = third_card.questions.emplace_back();
          for (const Result& result : front) fourth_card.push_back(&answer_for(result));
        }
        second_card.push_back(&third_card);
      }
    }
    return questions;
  }

  double worth_beyond(const Tricks& tricks, const Tricks& lost) const {
    double sum = 0;
    for (std::size_t word = 0; word < words_; ++word) {
      for (std::uint64_t rest = tricks.words[word] & ~lost.words[word]; rest; rest &= rest - 1)
        sum += doubtful_[word * 64 + std::countr_zero(rest)].worth;
    }
    return sum;
  }

  bool is_within(const Tricks& tricks, const Tricks& lost) const {
    for (std::size_t word = 0; word < words_; ++word) {
      if (tricks.words[word] & ~lost.words[word]) return false;
    }
    return true;
  }

  Tricks joined(Tricks tricks, const Tricks& more) const {
    for (std::size_t word = 0; word < words_; ++word) tricks.words[word] |= more.words[word];
    return tricks;
  }

  Tricks shared(Tricks tricks, const Tricks& other) const {
    for (std::size_t word = 0; word < words_; ++word) tricks.words[word] &= other.words[word];
    return tricks;
  }

  bool is_free(const Question& answers, const Tricks& lost) const {
    return std::ranges::any_of(answers, [&](const Answer* answer) {
      return is_within(answer->forfeits, lost) &&
             std::ranges::all_of(answer->questions,
                                 [&](const Question& next) { return is_free(next, lost); });
    });
  }

  // What all the answers to a question forfeit is lost. A question that can then cost nothing is dropped.
  void narrow(std::vector<Question>& questions, Tricks& lost) const {
    for (const Question& answers : questions) {
      assert(!answers.empty());
      Tricks common = answers[0]->forfeits;
      for (const Answer* answer : answers) common = shared(common, answer->forfeits);
      lost = joined(lost, common);
    }
    std::erase_if(questions, [&](const Question& answers) { return is_free(answers, lost); });
  }

  // Adds forfeits to `charged` until they are worth what is `owed`.
  void charge(Tricks& charged, const Tricks& forfeits, double owed) const {
    for (std::size_t word = 0; word < words_; ++word) {
      for (auto rest = forfeits.words[word] & ~charged.words[word]; rest && owed > kTiny / 100;
           rest &= rest - 1) {
        const std::size_t place = word * 64 + std::countr_zero(rest);
        owed -= doubtful_[place].worth;
        charged.add(place);
      }
    }
  }

  // Each question in turn is charged for its cheapest answer, out of tricks that paid for no earlier one.
  double least_still_to_lose(const std::vector<Question>& questions, Tricks& charged) const {
    double sum = 0;
    for (const Question& answers : questions) {
      const Tricks before = charged;
      double least = allowed_;
      for (const Answer* answer : answers) least = std::min(least, worth_beyond(answer->forfeits, before));
      if (least == 0) continue;
      for (const Answer* answer : answers)
        charge(charged, answer->forfeits, least - worth_beyond(shared(charged, answer->forfeits), before));
      sum += least;
    }
    return sum;
  }

  // Third hand's cards come first, as they bring questions of their own. Then the question whose answers
  // leave the least room, for it has the smallest search below it.
  void put_in_order(std::vector<Question>& questions, const Tricks& lost) const {
    const double room = allowed_ - worth_beyond(lost, {});
    std::vector<std::pair<std::pair<bool, double>, Question>> ranked;
    for (Question& answers : questions) {
      double breadth = 0;
      for (const Answer* answer : answers)
        breadth += std::pow(room - worth_beyond(answer->forfeits, lost), 2);
      ranked.emplace_back(std::pair(answers[0]->questions.empty(), breadth), Question{});
      ranked.back().second.swap(answers);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    for (std::size_t index = 0; index < ranked.size(); ++index) questions[index].swap(ranked[index].second);
  }

  // Drops the answers that cost too much, until none does. False, if no result can be good enough.
  bool prune(std::vector<Question>& questions, Tricks& lost) {
    for (std::size_t dropped = 1; std::exchange(dropped, 0);) {
      narrow(questions, lost);
      put_in_order(questions, lost);
      Tricks charged = lost;
      const double room = allowed_ - worth_beyond(lost, {}) - least_still_to_lose(questions, charged);
      if (room <= 0) return false;
      const auto is_too_dear = [&](const Answer* answer) {
        return worth_beyond(answer->forfeits, charged) >= room;
      };
      for (Question& answers : questions) {
        fronts_.count_steps(kStepsForAnswer * answers.size());
        dropped += std::erase_if(answers, is_too_dear);
        if (answers.empty()) return false;
      }
    }
    return true;
  }

  void settle(std::vector<Question> questions, Tricks lost) {
    if (!prune(questions, lost)) return;
    if (questions.empty()) {
      least_ = lost;
      allowed_ = worth_beyond(lost, {}) - kTiny;
      return;
    }
    const auto cost = [&](const Answer* answer) { return worth_beyond(answer->forfeits, lost); };
    Question answers = std::move(questions[0]), tried;
    questions.erase(questions.begin());
    std::ranges::stable_sort(answers, {}, cost);
    for (const Answer* answer : answers) {
      const Tricks more = joined(lost, answer->forfeits);
      const auto was_as_good = [&](const Answer* other) { return is_within(other->forfeits, more); };
      if (worth_beyond(more, {}) >= allowed_) return;
      if (std::ranges::any_of(tried, was_as_good)) continue;
      std::vector<Question> left = questions;
      left.insert(left.end(), answer->questions.begin(), answer->questions.end());
      settle(std::move(left), more);
      if (answer->questions.empty()) tried.push_back(answer);
    }
  }

  Fronts& fronts_;
  Result floor_;
  std::vector<Doubt> doubtful_;
  std::size_t words_ = 0;
  std::deque<Answer> answers_;
  double allowed_;  // the forfeits must be worth less than this
  std::optional<Tricks> least_;
};

}  // namespace

std::optional<Result> best_result(Fronts& fronts, const Replies& replies, int splits, const TrickWorth& worth,
                                  double to_beat) {
  return Search(fronts, replies, splits, worth, to_beat).best();
}

}  // namespace overtrick::suits
