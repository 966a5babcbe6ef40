add_library(lifechain_render STATIC
    FrameRenderer.cpp
)
target_link_libraries(lifechain_render PUBLIC lifechain_core Qt6::Gui)
