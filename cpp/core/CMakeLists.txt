target_sources(overtrick PRIVATE cards.cpp deal_text.cpp par.cpp position.cpp scores.cpp)
