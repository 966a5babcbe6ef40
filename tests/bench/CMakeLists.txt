add_executable(lifechain-window-bench WindowBench.cpp)
target_link_libraries(lifechain-window-bench PRIVATE lifechain_window)

add_executable(lifechain-bench Batch.cpp Dimensions.cpp Duel.cpp Measure.cpp Outcomes.cpp Scripts.cpp
    Sweep.cpp SweepCases.cpp Tables.cpp Workloads.cpp main.cpp)
target_link_libraries(lifechain-bench PRIVATE lifechain_kernel lifechain_model lifechain_volume_reference)
target_compile_definitions(lifechain-bench PRIVATE LIFECHAIN_CLI="$<TARGET_FILE:lifechain-cli>"
    LIFECHAIN_LOOPS="${CMAKE_CURRENT_SOURCE_DIR}/loops.lua"
    LIFECHAIN_WINDOW_BENCH="$<TARGET_FILE:lifechain-window-bench>")
add_dependencies(lifechain-bench lifechain-cli lifechain-window-bench)

foreach(target lifechain-bench lifechain-window-bench)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_compile_options(${target} PRIVATE -O0)
endforeach()
# Part of `Batch` is in a header, so it is timed as this file compiles it.
set_source_files_properties(Batch.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
