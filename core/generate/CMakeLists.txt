target_sources(mazestack_core PRIVATE carve.cpp generate.cpp)
