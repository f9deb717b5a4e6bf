target_sources(overtrick PRIVATE appraisal.cpp belief.cpp claims.cpp declarer.cpp defence.cpp habits.cpp layouts.cpp
               planner.cpp players.cpp record.cpp scene.cpp signals.cpp traits.cpp)
