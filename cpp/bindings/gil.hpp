// Letting go of the GIL, and taking it back. Use these, not pybind11's own: once Python is ending, it ends a
// daemon thread that asks for the GIL by unwinding its stack, which aborts the process at the first C++ frame
// that may not throw. These put such a thread to sleep instead, as Python 3.14 does.
#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <thread>

namespace overtrick {

class ReleasedGil {
 public:
  ReleasedGil() { let_go(); }
  ReleasedGil(const ReleasedGil&) = delete;
  ~ReleasedGil() { take_back(); }

 private:
  friend class RetakenGil;

  struct SleepsIfUnwound {
    bool armed = true;

    ~SleepsIfUnwound() {
      while (armed) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  };

  static void let_go() { state_ = PyEval_SaveThread(); }

  static void take_back() {
    SleepsIfUnwound guard;
    PyEval_RestoreThread(state_);
    guard.armed = false;
  }

  static inline thread_local PyThreadState* state_ = nullptr;
};

// Only on a thread that has a ReleasedGil.
class RetakenGil {
 public:
  RetakenGil() { ReleasedGil::take_back(); }
  RetakenGil(const RetakenGil&) = delete;
  ~RetakenGil() {
    // Python code called meanwhile may itself have asked for the GIL too late, and be unwinding without it.
    static_cast<void>(
        ReleasedGil::SleepsIfUnwound{pybind11::detail::get_thread_state_unchecked() != ReleasedGil::state_});
    ReleasedGil::let_go();
  }
};

}  // namespace overtrick
