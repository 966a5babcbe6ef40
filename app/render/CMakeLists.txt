find_package(GIF 5 REQUIRED)

add_library(lifechain_render STATIC
    Ages.cpp
    Export.cpp
    FrameRenderer.cpp
    GifWriter.cpp
    GridTheme.cpp
    Hexagons.cpp
    Palette.cpp
    Picture.cpp
    SvgWriter.cpp
    Viewport.cpp
    space/Atlas.cpp
    space/Solid.cpp
    space/SpaceScene.cpp
)
target_link_libraries(lifechain_render PUBLIC lifechain_core Qt6::Gui PRIVATE GIF::GIF)
