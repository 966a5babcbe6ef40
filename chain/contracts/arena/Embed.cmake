# Puts the arena's compiled contracts, and the sources that strategies are compiled against, in a header.
set(arena_sources ${PROJECT_SOURCE_DIR}/chain/contracts/arena)
file(GLOB artifacts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/chain/contracts/artifacts/arena/*.hex)
file(GLOB strategies CONFIGURE_DEPENDS RELATIVE ${arena_sources} ${arena_sources}/strategies/*.sol)

set(ARENA_BYTECODES "")
foreach(artifact IN LISTS artifacts)
    get_filename_component(name ${artifact} NAME_WE)
    file(READ ${artifact} code)
    string(STRIP ${code} code)
    string(APPEND ARENA_BYTECODES "    {\"${name}\", \"${code}\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${artifact})
endforeach()

set(ARENA_SOURCES "")
foreach(source Bits.sol Bot.sol ChallengeTypes.sol Contained.sol Deployments.sol Dilemma.sol Duel.sol DuelBot.sol
               DuelLife.sol DuelSearch.sol Entrant.sol Moves.sol Referee.sol console.sol ${strategies})
    file(READ ${arena_sources}/${source} text)
    string(APPEND ARENA_SOURCES "    {\"${source}\", R\"sol(${text})sol\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${arena_sources}/${source})
endforeach()

function(read_embedded variable path)
    file(READ ${PROJECT_SOURCE_DIR}/chain/${path} text)
    set(${variable} "${text}" PARENT_SCOPE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/chain/${path})
endfunction()
read_embedded(FINGERPRINTS contracts/artifacts/arena/fingerprints.jsonl)
read_embedded(FINGERPRINTS_1 contracts/arena/fingerprints-1.jsonl)
read_embedded(SOLC_SETTINGS contracts/solc-settings.json)
read_embedded(COMPILE_SCRIPT arena/source/compile-strategy.js)

configure_file(${arena_sources}/Embedded.h.in ${PROJECT_BINARY_DIR}/generated/chain/contracts/arena/Embedded.h @ONLY)
