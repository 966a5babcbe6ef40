target_sources(lifechain_core PRIVATE
    CellCollector.cpp
    CleanText.cpp
    Draft.cpp
    Formats.cpp
    OtherFormats.cpp
    Text.cpp
    rle/RleBody.cpp
    rle/RleFormat.cpp
    rle/RleHeader.cpp
    rle/RleWriter.cpp
)
