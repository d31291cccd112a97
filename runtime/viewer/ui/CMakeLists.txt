bitumen_library(ui PUBLIC bitumen_draw bitumen_sim PRIVATE PkgConfig::IMGUI PkgConfig::STB)
