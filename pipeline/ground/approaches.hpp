#pragma once

#include "pipeline/ground/drape.hpp"

namespace bitumen {

/// Paints stop lines and turn arrows where a sheet's streets come to a junction with lights, or to a greater street.
void mark_approaches(const Site& site, const Sheet& sheet, Drape& drape);

}  // namespace bitumen
