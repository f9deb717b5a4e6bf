target_sources(overtrick PRIVATE batches.cpp crew.cpp pool.cpp)
