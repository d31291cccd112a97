#pragma once

#include "pipeline/streets/contacts.hpp"
#include "pipeline/streets/network.hpp"

namespace bitumen {

class Landform;

/// A network in which any two segments that overlap in plan either share one surface or clear each other.
struct Streets {
  Network network;
  Contacts contacts;
};

Streets lay_out_streets(const Features& features, const Landform& landform, Faults& faults);

}  // namespace bitumen
