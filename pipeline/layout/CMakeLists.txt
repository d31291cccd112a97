bitumen_library(layout PUBLIC bitumen_gameplay PRIVATE bitumen_osm)
