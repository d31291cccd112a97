bitumen_library(formats PUBLIC fmt::fmt glm::glm)
