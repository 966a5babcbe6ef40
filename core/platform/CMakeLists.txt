set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)

# The one part of `core` that uses Qt and the operating system.
add_library(lifechain_platform STATIC)
lifechain_sources(lifechain_platform .)
target_link_libraries(lifechain_platform PUBLIC lifechain_core Qt6::Core PRIVATE ${CURSES_LIBRARIES})
# ncurses takes common words for its macros and functions, so it is kept to one file.
set_source_files_properties(Terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
lifechain_qt_target(lifechain_platform)
