// Where C meets C++: a fault is thrown inside the library, and leaves it as a code.
#pragma once

#include <string_view>

#include "dds/dds_c_api.h"

namespace overtrick::dds {

struct Fault {
  int code;
};

inline void require(bool holds, int code) {
  if (!holds) throw Fault{code};
}

template <class Value>
Value& pointee(Value* pointer) {
  require(pointer != nullptr, RETURN_UNKNOWN_FAULT);
  return *pointer;
}

template <class Work>
int guarded(Work work) noexcept {
  try {
    work();
    return RETURN_NO_FAULT;
  } catch (const Fault& fault) {
    return fault.code;
  } catch (...) {
    return RETURN_UNKNOWN_FAULT;
  }
}

// As much as fits, and a null.
inline void write_text(std::string_view text, char* room, std::size_t size) {
  room[text.copy(&pointee(room), size - 1)] = '\0';
}

template <std::size_t kSize>
void write_text(std::string_view text, char (&room)[kSize]) {
  write_text(text, room, kSize);
}

}  // namespace overtrick::dds
