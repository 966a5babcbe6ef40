# The page to share is one script, bundled from its TypeScript. `./dev lint` checks the types.
find_program(LIFECHAIN_ESBUILD esbuild REQUIRED)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS share/web/*.ts)
set(page_script ${CMAKE_CURRENT_BINARY_DIR}/page.js)
add_custom_command(OUTPUT ${page_script}
    COMMAND ${LIFECHAIN_ESBUILD} main.ts --bundle --target=es2022 --log-level=warning --outfile=${page_script}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/share/web DEPENDS ${page_sources})

set(page_files ${page_script} share/web/page.html share/web/page.css share/web/words.json ${resources}/icons/lifechain.svg)
foreach(file IN LISTS page_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(lifechain_model page PREFIX /page FILES ${page_files})
