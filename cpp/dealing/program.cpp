#include "dealing/program.hpp"

#include <numeric>

#include "core/errors.hpp"
#include "core/random.hpp"

namespace overtrick::dealing {
namespace {

int operands(Op op) { return op < Op::kNot ? 0 : op < Op::kAdd ? 1 : op < Op::kChoose ? 2 : 3; }
bool reads_a_seat(Op op) { return Op::kHolds <= op && op <= Op::kShape; }

void check_below(int number, std::size_t bound) {
  if (number < 0 || static_cast<std::size_t>(number) >= bound) throw BadInput("a step refers to nothing");
}

Value wrapped(std::uint32_t value) { return static_cast<Value>(value); }

Value noise(const Hands& hands, int salt) {
  auto mixed = static_cast<std::uint64_t>(salt);
  for (Cards hand : hands) mixed = scramble(mixed ^ hand);
  return static_cast<Value>(mixed >> 33);
}

}  // namespace

Program::Program(std::vector<Step> steps, std::vector<int> outputs,
                 std::vector<std::shared_ptr<const HoldingTable>> holdings,
                 std::vector<std::shared_ptr<const ShapeTable>> shapes)
    : steps_(std::move(steps)),
      outputs_(std::move(outputs)),
      holdings_(std::move(holdings)),
      shapes_(std::move(shapes)),
      last_use_(steps_.size()) {
  if (std::ranges::count(holdings_, nullptr) || std::ranges::count(shapes_, nullptr)) {
    throw BadInput("a program's table is missing");
  }
  for (std::size_t at = 0; at < steps_.size(); ++at) {
    const auto [op, a, b, c] = steps_[at];
    check_below(static_cast<int>(op), static_cast<std::size_t>(Op::kChoose) + 1);
    const std::array read = {a, b, c};
    for (int operand : std::span(read).first(operands(op))) {
      check_below(operand, at);
      last_use_[operand] = at;
    }
    if (reads_a_seat(op)) check_below(a, kSeats);
    if (op == Op::kHolds) check_below(b, kSuits * kLaneBits);
    if (op == Op::kHolding) check_below(b, kSuits);
    if (op == Op::kHolding || op == Op::kHand) check_below(c, holdings_.size());
    if (op == Op::kShape) check_below(c, shapes_.size());
    if (op == Op::kTricks) check_below(a, Tricks().size());
  }
  for (int output : outputs_) {
    check_below(output, steps_.size());
    last_use_[output] = steps_.size();
  }
}

bool Program::accepts(const Hands& hands) const {
  Block block(*this, 1);
  block.run({&hands, 1});
  return !block.deals().empty();
}

Block::Block(const Program& program, std::size_t capacity)
    : program_(program),
      capacity_(capacity),
      hands_(capacity),
      places_(capacity),
      kept_(capacity),
      values_(new Value[program.steps_.size() * capacity]) {}

void Block::run(std::span<const Hands> deals, std::span<const Tricks> tricks, const Dealing& dealing) {
  if (deals.size() > capacity_ || (!tricks.empty() && tricks.size() != deals.size())) {
    throw BadInput("these deals do not fit the block");
  }
  size_ = deals.size();
  std::ranges::copy(deals, hands_.begin());
  std::iota(places_.begin(), places_.end(), 0);
  Seats dealt = dealing ? 0 : ~0u;
  const auto finish = [&](Seats seats) {
    for (Seat seat = 0; seat < kSeats; ++seat) {
      if ((seats & ~dealt) >> seat & 1) dealing(seat, this->deals());
    }
    dealt |= seats;
  };
  for (std::size_t at = 0; at < program_.steps_.size() && size_; ++at) {
    const Step& step = program_.steps_[at];
    if (step.op == Op::kRequire) {
      drop_failures(at);
    } else if (operands(step.op)) {
      combine(step, column(at));
    } else {
      if (step.op != Op::kNumber) finish(reads_a_seat(step.op) ? 1u << step.a : ~0u);
      look(step, column(at), tricks);
    }
  }
  finish(~0u);
}

void Block::look(const Step& step, Value* out, std::span<const Tricks> tricks) const {
  const auto fill = [&](auto value_of) {
    std::ranges::transform(std::span(hands_).first(size_), out, value_of);
  };
  const int a = step.a, b = step.b;
  switch (step.op) {
    case Op::kHolds:
      return fill([=](const Hands& hands) { return static_cast<Value>(hands[a] >> b & 1); });
    case Op::kHolding:
      return fill([=, &table = *program_.holdings_[step.c]](const Hands& hands) {
        return table[holding_of(hands[a], b)];
      });
    case Op::kHand:
      return fill([=, &table = *program_.holdings_[step.c]](const Hands& hands) {
        Value total = 0;
        for (Suit suit = 0; suit < kSuits; ++suit) total += table[holding_of(hands[a], suit)];
        return total;
      });
    case Op::kShape:
      return fill([=, &table = *program_.shapes_[step.c]](const Hands& hands) {
        return table[lengths_of(hands[a])];
      });
    case Op::kTricks:
      for (std::size_t i = 0; i < size_; ++i) out[i] = tricks.empty() ? -1 : tricks[places_[i]][a];
      return;
    case Op::kNoise:
      return fill([=](const Hands& hands) { return noise(hands, a); });
    default:
      std::fill_n(out, size_, a);
  }
}

void Block::combine(const Step& step, Value* out) const {
  const std::size_t size = size_;
  const Value* left = column(step.a);
  const Value* right = operands(step.op) > 1 ? column(step.b) : left;
  const auto fill = [&](auto value_of) {
    for (std::size_t i = 0; i < size; ++i) out[i] = value_of(left[i], right[i]);
  };
  // The least value divided by -1 would overflow, and the processor would trap.
  const auto wide = [](Value value) { return std::int64_t{value}; };
  switch (step.op) {
    case Op::kNot:
      return fill([](Value a, Value) { return a == 0; });
    case Op::kAdd:
      return fill([](std::uint32_t a, std::uint32_t b) { return wrapped(a + b); });
    case Op::kSubtract:
      return fill([](std::uint32_t a, std::uint32_t b) { return wrapped(a - b); });
    case Op::kMultiply:
      return fill([](std::uint32_t a, std::uint32_t b) { return wrapped(a * b); });
    case Op::kDivide:
      return fill([&](Value a, Value b) { return b ? static_cast<Value>(wide(a) / b) : 0; });
    case Op::kRemainder:
      return fill([&](Value a, Value b) { return b ? static_cast<Value>(wide(a) % b) : 0; });
    case Op::kLess:
      return fill(std::less<Value>());
    case Op::kAtMost:
      return fill(std::less_equal<Value>());
    case Op::kEqual:
      return fill(std::equal_to<Value>());
    case Op::kAnd:
      return fill([](Value a, Value b) { return (a != 0) & (b != 0); });
    case Op::kOr:
      return fill([](Value a, Value b) { return (a | b) != 0; });
    default:
      const Value* otherwise = column(step.c);
      for (std::size_t i = 0; i < size; ++i) {
        const Value yes = right[i], no = otherwise[i];
        out[i] = left[i] ? yes : no;
      }
  }
}

// Closes up the deals that pass step `at`, and with them every column that a later step reads.
void Block::drop_failures(std::size_t at) {
  const Value* passes = column(program_.steps_[at].a);
  std::size_t left = 0;
  for (std::size_t i = 0; i < size_; ++i) {
    kept_[left] = static_cast<int>(i);
    left += passes[i] != 0;
  }
  const auto close_up = [&](auto* rows) {
    for (std::size_t i = 0; i < left; ++i) rows[i] = rows[kept_[i]];
  };
  if (left && left < size_) {
    close_up(hands_.data());
    close_up(places_.data());
    for (std::size_t step = 0; step < at; ++step) {
      if (program_.last_use_[step] > at) close_up(column(step));
    }
  }
  size_ = left;
  std::fill_n(column(at), size_, 1);
}

}  // namespace overtrick::dealing
