#include "search/team.hpp"

#include <algorithm>

namespace overtrick {

void Team::clear() {
  findings_.clear();
  findings_.reserve(kKept);
  written_ = 0;
  for (auto& mark : marks_) mark.store(false, std::memory_order_relaxed);
}

void Team::exchange(int member, std::vector<Finding>& given, std::uint64_t& read,
                    std::vector<Finding>& taken) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock) return;
  for (read = std::max(read, written_ - findings_.size()); read < written_; ++read) {
    if (findings_[read % kKept].member != member) taken.push_back(findings_[read % kKept]);
  }
  for (const Finding& finding : given) {
    if (written_ < kKept) findings_.emplace_back();
    findings_[written_++ % kKept] = finding;
  }
  read = written_;
  given.clear();
}

}  // namespace overtrick
