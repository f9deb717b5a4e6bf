// Whole-number arithmetic on deals, as a straight list of steps. Each step is worked out for a block of deals
// at a time, so that choosing what to do next costs almost nothing and the compiler can use vector
// instructions.
#pragma once

#include <functional>

#include "dealing/condition.hpp"

namespace overtrick::dealing {

using Value = std::int32_t;  // arithmetic wraps round

// A step's arguments are `a`, `b` and `c`.
enum class Op {
  // From the deal.
  kNumber,   // a
  kHolds,    // whether seat a holds card b
  kHolding,  // holding table c, of seat a's suit b
  kHand,     // holding table c, summed over seat a's suits
  kShape,    // shape table c, of seat a
  kTricks,   // entry a of the deal's `Tricks`
  kNoise,    // a hash of the deal and a, from 0 to 2^31 - 1
  // From the earlier step a.
  kNot,
  kRequire,  // drops the deals on which it is 0
  // From the earlier steps a and b. Division rounds towards 0, and gives 0 if b is.
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kRemainder,
  kLess,
  kAtMost,
  kEqual,
  kAnd,
  kOr,
  // a ? b : c
  kChoose,
};

struct Step {
  Op op;
  int a = 0, b = 0, c = 0;
};

using Tricks = std::array<std::int8_t, kStrains * kSeats>;  // whatever the caller knows of a deal's table

// It never changes, so any number of threads may use one, each with a `Block` of its own.
class Program {
 public:
  // Throws BadInput for a step or an output that refers to nothing.
  Program(std::vector<Step> steps, std::vector<int> outputs,
          std::vector<std::shared_ptr<const HoldingTable>> holdings,
          std::vector<std::shared_ptr<const ShapeTable>> shapes);

  std::size_t outputs() const { return outputs_.size(); }
  bool accepts(const Hands& hands) const;

 private:
  friend class Block;

  std::vector<Step> steps_;
  std::vector<int> outputs_;
  std::vector<std::shared_ptr<const HoldingTable>> holdings_;
  std::vector<std::shared_ptr<const ShapeTable>> shapes_;
  std::vector<std::size_t> last_use_;  // for each step, the last that reads it
};

// Some deals, and the values of a program's steps on them.
class Block {
 public:
  // Called when a seat is first looked at, to finish its hand in each of the deals that are left.
  using Dealing = std::function<void(Seat, std::span<Hands>)>;

  Block(const Program& program, std::size_t capacity);

  // `tricks` is empty, or has an entry for each deal.
  void run(std::span<const Hands> deals, std::span<const Tricks> tricks = {}, const Dealing& dealing = {});

  // Of the deals that were not dropped: their hands, their places among those given, and an output's values.
  std::span<Hands> deals() { return {hands_.data(), size_}; }
  std::span<const int> places() const { return {places_.data(), size_}; }
  std::span<const Value> output(std::size_t number) const {
    return {column(program_.outputs_[number]), size_};
  }

 private:
  Value* column(std::size_t step) const { return values_.get() + step * capacity_; }
  void look(const Step& step, Value* out, std::span<const Tricks> tricks) const;
  void combine(const Step& step, Value* out) const;
  void drop_failures(std::size_t at);

  const Program& program_;
  std::size_t capacity_, size_ = 0;
  std::vector<Hands> hands_;
  std::vector<int> places_, kept_;
  std::unique_ptr<Value[]> values_;
};

}  // namespace overtrick::dealing
