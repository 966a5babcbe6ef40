find_package(CLI11 REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS PrintSupport)
set(resources ${PROJECT_SOURCE_DIR}/resources)
# Helper programs lie at the same place relative to `bin`, whether built or installed.
file(RELATIVE_PATH support_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/lifechain)

# The window and the command line both read these, and `text` words their errors.
add_library(lifechain_files STATIC)
lifechain_sources(lifechain_files */files)
target_link_libraries(lifechain_files PUBLIC lifechain_analysis lifechain_platform)

add_library(lifechain_text STATIC)
lifechain_sources(lifechain_text text text/*)
target_link_libraries(lifechain_text PUBLIC lifechain_files)
lifechain_qt_target(lifechain_text)

# The catalogues, compiled into both programs. `./dev translate` keeps their sources up to date.
find_program(LIFECHAIN_LRELEASE NAMES lrelease lrelease6 lrelease-qt6
             HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NAMES_PER_DIR REQUIRED)

foreach(language en de zh_CN)
    set(source ${PROJECT_SOURCE_DIR}/translations/lifechain_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/lifechain_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${LIFECHAIN_LRELEASE} -silent ${source} -qm ${compiled}
                       DEPENDS ${source})
    list(APPEND catalogues ${compiled})
endforeach()

qt_add_resources(lifechain_text translations
                 PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

add_library(lifechain_render STATIC)
lifechain_sources(lifechain_render render render/*)
target_link_libraries(lifechain_render PUBLIC lifechain_platform Qt6::Gui PRIVATE GIF::GIF)

add_subdirectory(script)

# No widgets are linked here, so a model that reaches for one fails to build.
add_library(lifechain_model STATIC ${resources}/lessons/lessons.qrc ${resources}/patterns/patterns.qrc)
lifechain_sources(lifechain_model workspace */model)
target_link_libraries(lifechain_model PUBLIC lifechain_chain lifechain_script_link lifechain_text lifechain_render
                      PRIVATE Qt6::Network)
lifechain_qt_target(lifechain_model <QTimer> <QUndoStack> <QJsonArray> <QUrl> ${PROJECT_SOURCE_DIR}/core/base/Result.h)
include(share/Page.cmake)

add_library(lifechain_ui STATIC ${resources}/resources.qrc)
lifechain_sources(lifechain_ui widgets widgets/* */ui)
# One file prints, and names its headers in full. PrintSupport's flags would have to go to the window too.
target_link_libraries(lifechain_ui PUBLIC lifechain_model Qt6::Widgets PRIVATE Qt6::Svg INTERFACE $<LINK_ONLY:Qt6::PrintSupport>)
lifechain_qt_target(lifechain_ui <QApplication> <QBoxLayout> <QComboBox> <QJsonArray> <QLabel> <QLineEdit> <QMenu>
                    <QPainter> <QPushButton> <QSettings> <QTimer> <QUndoStack> ${PROJECT_SOURCE_DIR}/core/base/Result.h)

add_library(lifechain_window STATIC)
lifechain_sources(lifechain_window window)
target_link_libraries(lifechain_window PUBLIC lifechain_ui PRIVATE Qt6::Svg)
# It borrows the widgets' precompiled header, so it must be compiled as they are.
lifechain_qt_target(lifechain_window)
set_property(TARGET lifechain_window PROPERTY PRECOMPILE_HEADERS)
target_precompile_headers(lifechain_window REUSE_FROM lifechain_ui)

add_executable(lifechain main.cpp)
target_link_libraries(lifechain PRIVATE lifechain_window)
add_dependencies(lifechain lifechain-lua lifechain-python)
target_compile_definitions(lifechain PRIVATE LIFECHAIN_VERSION="${PROJECT_VERSION}")

# The command line is two programs, so that the pattern commands start quickly: see `cli/main.cpp`.
# Of Qt, only Core is linked here.
add_library(lifechain_commands STATIC)
lifechain_sources(lifechain_commands cli/framework cli/pattern)
target_link_libraries(lifechain_commands PUBLIC lifechain_text PRIVATE CLI11::CLI11)
target_compile_definitions(lifechain_commands PRIVATE LIFECHAIN_VERSION="${PROJECT_VERSION}")
lifechain_qt_target(lifechain_commands <QJsonObject>)

# The full program's file has a name of its own, or Ninja would take the target `lifechain-cli` to mean this one.
add_executable(lifechain-cli-full)
lifechain_sources(lifechain-cli-full cli/arena cli/chain cli/full cli/picture cli/script cli/watch)
target_link_libraries(lifechain-cli-full PRIVATE lifechain_commands lifechain_model)
set_target_properties(lifechain-cli-full PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${support_folder})
lifechain_qt_target(lifechain-cli-full <QJsonObject>)

add_executable(lifechain-cli cli/main.cpp)
target_link_libraries(lifechain-cli PRIVATE lifechain_commands)
if(TARGET lifechain_highway)
    target_sources(lifechain-cli PRIVATE $<TARGET_OBJECTS:lifechain_highway>)
endif()
target_compile_definitions(lifechain-cli PRIVATE LIFECHAIN_FULL_CLI="${support_folder}/lifechain-cli-full")
target_link_options(lifechain-cli PRIVATE LINKER:--as-needed)
add_dependencies(lifechain-cli lifechain-cli-full lifechain-lua lifechain-python)
