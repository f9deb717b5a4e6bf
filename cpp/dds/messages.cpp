#include <map>

#include "dds/boundary.hpp"

void STDCALL ErrorMessage(int code, char line[80]) {
  overtrick::dds::guarded([&] {
#define MESSAGE(name) \
  { RETURN_##name, TEXT_##name }
    const std::map<int, const char*> messages = {
        MESSAGE(NO_FAULT),        MESSAGE(UNKNOWN_FAULT),   MESSAGE(ZERO_CARDS),
        MESSAGE(TARGET_TOO_HIGH), MESSAGE(DUPLICATE_CARDS), MESSAGE(TARGET_WRONG_LO),
        MESSAGE(TARGET_WRONG_HI), MESSAGE(SOLNS_WRONG_LO),  MESSAGE(SOLNS_WRONG_HI),
        MESSAGE(TOO_MANY_CARDS),  MESSAGE(SUIT_OR_RANK),    MESSAGE(PLAYED_CARD),
        MESSAGE(CARD_COUNT),      MESSAGE(THREAD_INDEX),    MESSAGE(MODE_WRONG_LO),
        MESSAGE(MODE_WRONG_HI),   MESSAGE(TRUMP_WRONG),     MESSAGE(FIRST_WRONG),
        MESSAGE(PLAY_FAULT),      MESSAGE(PBN_FAULT),       MESSAGE(TOO_MANY_BOARDS),
        MESSAGE(THREAD_CREATE),   MESSAGE(THREAD_WAIT),     MESSAGE(THREAD_MISSING),
        MESSAGE(NO_SUIT),         MESSAGE(TOO_MANY_TABLES), MESSAGE(CHUNK_SIZE),
    };
#undef MESSAGE
    const auto found = messages.find(code);
    overtrick::dds::write_text(found == messages.end() ? "Not a DDS error code" : found->second, line, 80);
  });
}
