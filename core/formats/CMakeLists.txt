target_sources(mazestack_core PRIVATE
    conversion.cpp
    course.cpp
    course_header.cpp
    course_rows.cpp
    encoding.cpp
    ends.cpp
    gaps.cpp
    lines.cpp
    read.cpp
    source.cpp
    strangers.cpp
    table.cpp
    text.cpp
    write.cpp)
