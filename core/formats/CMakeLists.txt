target_sources(lifechain_core PRIVATE
    CellCollector.cpp
    CleanText.cpp
    PatternDraft.cpp
    Formats.cpp
    OtherFormats.cpp
    Text.cpp
    rle/RleBody.cpp
    rle/RleFormat.cpp
    rle/RleHeader.cpp
    rle/RleWriter.cpp
)
