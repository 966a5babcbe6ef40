# The one part of `core` that uses Qt and the operating system.
add_library(lifechain_platform STATIC)
lifechain_sources(lifechain_platform .)
target_link_libraries(lifechain_platform PUBLIC lifechain_core Qt6::Core)
lifechain_qt_target(lifechain_platform)
