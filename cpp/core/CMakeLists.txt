target_sources(overtrick PRIVATE cards.cpp deal_text.cpp par.cpp position.cpp random.cpp scores.cpp)
