find_package(ZLIB REQUIRED)

target_sources(lifechain_core PRIVATE
    Apgcode.cpp
    CellCollector.cpp
    CleanText.cpp
    Formats.cpp
    Gzip.cpp
    Life.cpp
    MCell.cpp
    PatternDraft.cpp
    Plaintext.cpp
    Readers.cpp
    Writers.cpp
    macrocell/MacrocellReader.cpp
    macrocell/MacrocellWriter.cpp
    rle/RleBody.cpp
    rle/RleHeader.cpp
    rle/RleReader.cpp
    rle/RleWriter.cpp
    space/LifeNd.cpp
    space/Rle3.cpp
    space/SpaceFormats.cpp
    Snapshot.cpp
)
target_link_libraries(lifechain_core PRIVATE ZLIB::ZLIB)
