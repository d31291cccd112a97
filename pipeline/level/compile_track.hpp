#pragma once

#include "pipeline/level/compile.hpp"

namespace bitumen {

/// What `compile_level` does for a spec that has a track. Nothing is written unless the track passes its proof.
BuildReport compile_track(const Spec& spec, const tracks::Design& design, const CompileOptions& options);

}  // namespace bitumen
