#include "dealing/sifting.hpp"

#include <bit>
#include <cassert>
#include <numeric>

#include "core/errors.hpp"
#include "core/random.hpp"

namespace overtrick::dealing {
namespace {

int size_of(Cards cards) { return static_cast<int>(lengths_of(cards) * 0x0001'0001'0001'0001 >> 48); }

// Draws a hand a word at a time: it takes each free card with about the right chance, and then adds or
// removes random cards until the number is right. Both treat all the free cards alike, so every hand is
// equally likely.
class Shuffler {
 public:
  Shuffler(std::uint64_t seed, std::uint64_t block) : state_(scramble(scramble(seed) + scramble(block))) {}

  void finish(Seat seat, std::span<Hands> deals) {
    if (deals.empty()) return;
    const int wanted = kRanks - size_of(deals[0][seat]), free = size_of(free_in(deals[0]));
    if (!wanted) return;
    const int sixteenths = std::clamp((16 * wanted + free / 2) / free, 1, 15);
    for (Hands& hands : deals) {
      const Cards cards = free_in(hands);
      hands[seat] |= wanted == free ? cards : corrected(cards & each_bit(sixteenths), cards, wanted);
      assert(size_of(hands[seat]) == kRanks);
    }
  }

 private:
  static Cards free_in(const Hands& hands) { return kPack & ~(hands[0] | hands[1] | hands[2] | hands[3]); }

  std::uint64_t word() { return scramble(state_ += kScrambleStep); }  // SplitMix64

  // Each bit is set with a chance of so many sixteenths.
  Cards each_bit(unsigned sixteenths) {
    Cards bits = 0;
    for (int digit = std::countr_zero(sixteenths); digit < 4; ++digit) {
      bits = sixteenths >> digit & 1 ? bits | word() : bits & word();
    }
    return bits;
  }

  Cards corrected(Cards taken, Cards free, int wanted) {
    const int surplus = size_of(taken) - wanted;
    const Cards candidates = surplus > 0 ? taken : free ^ taken;
    Cards unchanged = candidates;
    for (int left = std::abs(surplus); left;) {
      // Ten tries from each word, with no branch for the processor to guess at.
      std::uint64_t tries = word();
      for (int i = 0; i < 10; ++i, tries >>= 6) {
        const Cards hit = unchanged >> (tries & 63) & (left != 0);
        unchanged ^= hit << (tries & 63);
        left -= static_cast<int>(hit);
      }
    }
    return taken ^ candidates ^ unchanged;
  }

  std::uint64_t state_;
};

void keep(Block& block, std::size_t first, Sifted& sifted) {
  sifted.deals.insert(sifted.deals.end(), block.deals().begin(), block.deals().end());
  for (int place : block.places()) sifted.places.push_back(static_cast<std::int64_t>(first) + place);
  for (std::size_t number = 0; number < sifted.outputs.size(); ++number) {
    std::ranges::copy(block.output(number), std::back_inserter(sifted.outputs[number]));
  }
}

template <class Use>
void in_blocks(const Program& program, std::span<const Hands> deals, std::span<const Tricks> tricks,
               Use use) {
  if (!tricks.empty() && tricks.size() != deals.size()) throw BadInput("each deal needs its row of tricks");
  Block block(program, std::min(kBlockSize, deals.size()));
  for (std::size_t first = 0; first < deals.size(); first += kBlockSize) {
    const std::size_t size = std::min(kBlockSize, deals.size() - first);
    block.run(deals.subspan(first, size), tricks.empty() ? tricks : tricks.subspan(first, size));
    use(block, first);
  }
}

}  // namespace

Sifted sift_shuffled(const Program& program, const Hands& known, std::uint64_t seed,
                     std::uint64_t first_block, std::size_t blocks) {
  check_known(known);
  const std::vector<Hands> starts(kBlockSize, known);
  Block block(program, kBlockSize);
  Sifted sifted;
  sifted.outputs.resize(program.outputs());
  for (std::size_t number = 0; number < blocks; ++number) {
    Shuffler shuffler(seed, first_block + number);
    block.run(starts, {}, [&](Seat seat, std::span<Hands> deals) { shuffler.finish(seat, deals); });
    keep(block, number * kBlockSize, sifted);
  }
  return sifted;
}

Sifted sift(const Program& program, std::span<const Hands> deals, std::span<const Tricks> tricks) {
  Sifted sifted;
  sifted.outputs.resize(program.outputs());
  in_blocks(program, deals, tricks, [&](Block& block, std::size_t first) { keep(block, first, sifted); });
  return sifted;
}

std::vector<std::vector<std::int64_t>> add_up(const Program& program, std::span<const Hands> deals,
                                              std::span<const Tricks> tricks,
                                              std::span<const std::size_t> sizes) {
  if (sizes.size() != program.outputs()) throw BadInput("each output needs a size");
  std::vector<std::vector<std::int64_t>> totals;
  for (std::size_t size : sizes) totals.emplace_back(std::max<std::size_t>(size, 1));
  in_blocks(program, deals, tricks, [&](const Block& block, std::size_t) {
    for (std::size_t number = 0; number < sizes.size(); ++number) {
      const auto values = block.output(number);
      const std::size_t size = sizes[number];
      std::int64_t* counts = totals[number].data();
      if (!size) {
        *counts = std::accumulate(values.begin(), values.end(), *counts);
        continue;
      }
      for (Value value : values) {
        if (static_cast<std::size_t>(value) < size) ++counts[value];
      }
    }
  });
  return totals;
}

}  // namespace overtrick::dealing
