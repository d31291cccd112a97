#pragma once

namespace bitumen {

/// Which segments come near each other in plan.
class Contacts {};

}  // namespace bitumen
