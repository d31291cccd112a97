#include "runtime/sim/physics.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace bitumen::sim {
namespace {

/// Less than a car is high or a barrier is tall, so that nothing passes through a wall between two substeps.
constexpr float kLongestMove = 0.3F;
constexpr int kMostSubsteps = 12;
constexpr float kMargin = 0.03F;
/// The least upward part of a floor's normal.
constexpr float kFloorNormal = 0.7F;
constexpr int kPooledContacts = 64;
constexpr float kTallestObstacle = 1000;

enum Group : std::uint8_t { kLevel = 1, kFree = 2, kHeld = 4, kLoner = 8 };

btVector3 to_bullet(glm::vec3 vector) { return {vector.x, vector.y, vector.z}; }
glm::vec3 from_bullet(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }

/// Bullet loses its way on a triangle that is far larger than a body, so this shows it only the halves that matter.
void show_triangle(std::array<glm::vec3, 3> corners, const Bounds& query, int index, btTriangleCallback& callback) {
  constexpr float kLongestSide = 24;
  const auto side = [&](size_t k) { return distance(corners[k], corners[(k + 1) % 3]); };
  const std::array sides{side(0), side(1), side(2)};
  const auto* longest = std::ranges::max_element(sides);
  if (*longest <= kLongestSide) {
    std::array points{to_bullet(corners[0]), to_bullet(corners[1]), to_bullet(corners[2])};
    callback.processTriangle(points.data(), 0, index);
    return;
  }
  std::rotate(corners.begin(), corners.begin() + (longest - sides.begin()), corners.end());
  for (size_t end = 0; end < 2; ++end) {
    std::array<glm::vec3, 3> half = corners;
    half[end] = (corners[0] + corners[1]) / 2.0F;
    if (Bounds::of(half).meets(query)) show_triangle(half, query, index, callback);
  }
}

/// Shows Bullet the level's own index of triangles, which saves building a tree for each level.
class LevelShape : public btConcaveShape {
 public:
  /// Bullet takes its "custom" type for a distance field, so this uses one that it leaves free.
  explicit LevelShape(const Solids& solids) : solids_(solids) { m_shapeType = FAST_CONCAVE_MESH_PROXYTYPE; }

  void processAllTriangles(btTriangleCallback* callback, const btVector3& low, const btVector3& high) const override {
    const Bounds query{from_bullet(low), from_bullet(high)};
    solids_.each_in(query, [&](const Solids::Face& face, size_t index) {
      show_triangle(face.corners, query, static_cast<int>(index), *callback);
    });
    obstacles->each_face(query, [&](const auto& corners) { show_triangle(corners, query, 0, *callback); });
  }
  void getAabb(const btTransform& /*place*/, btVector3& low, btVector3& high) const override {
    low = to_bullet(solids_.extent().low);
    high = to_bullet(solids_.extent().high + kUp * kTallestObstacle);
  }
  void setLocalScaling(const btVector3& /*scaling*/) override {}
  [[nodiscard]] const btVector3& getLocalScaling() const override { return scaling_; }
  void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
  [[nodiscard]] const char* getName() const override { return "level"; }

  const Obstacles* obstacles = nullptr;  ///< for this step only

 private:
  const Solids& solids_;
  btVector3 scaling_{1, 1, 1};
};

/// The edge of a wall's triangle is most often a seam, which must not snag a body that slides along the wall. So it
/// pushes in the gentlest way that would clear it: as Bullet found, out of the wall, or off the body's flank.
btVector3 edge_normal(const btRigidBody& body, const btVector3& point, const btVector3& found, const btVector3& face) {
  constexpr float kGraze = 0.2F;
  const btTransform& place = body.getWorldTransform();
  const auto* shape = static_cast<const btConvexShape*>(body.getCollisionShape());
  const btVector3 flank = place.getBasis().getColumn(0) * (place.invXform(point).x() > 0 ? -1.0F : 1.0F);
  btVector3 best = found;
  for (const btVector3& normal : {face, flank}) {
    const float depth = normal.dot(point - place(shape->localGetSupportingVertex(-normal * place.getBasis())));
    if (depth < kGraze && normal.dot(body.getLinearVelocity()) > best.dot(body.getLinearVelocity())) best = normal;
  }
  return best;
}

/// Mends each contact with the level. A floor pushes only along its normal, and grips, while a wall lets a car glance.
bool smooth_seams(btManifoldPoint& point, const btCollisionObjectWrapper* first, int /*part*/, int /*index*/,
                  const btCollisionObjectWrapper* second, int /*part*/, int /*index*/) {
  constexpr float kFloorFriction = 0.6F;
  constexpr float kFaceOn = 0.999F;
  const bool level_first = first->getCollisionShape()->getShapeType() == TRIANGLE_SHAPE_PROXYTYPE;
  const btCollisionShape* shape = (level_first ? first : second)->getCollisionShape();
  if (shape->getShapeType() != TRIANGLE_SHAPE_PROXYTYPE) return false;
  const btRigidBody& body = *btRigidBody::upcast((level_first ? second : first)->getCollisionObject());
  const btVector3* corners = static_cast<const btTriangleShape*>(shape)->m_vertices1;
  btVector3 normal = to_bullet(unit(from_bullet((corners[1] - corners[0]).cross(corners[2] - corners[0]))));
  if (normal.dot(body.getCenterOfMassPosition() - corners[0]) < 0) normal = -normal;
  const btVector3 found = level_first ? -point.m_normalWorldOnB : point.m_normalWorldOnB;
  if (std::abs(normal.y()) >= kFloorNormal) {
    point.m_combinedFriction = kFloorFriction;
  } else if (normal.dot(found) < kFaceOn) {
    normal = edge_normal(body, level_first ? point.m_positionWorldOnA : point.m_positionWorldOnB, found, normal);
  }
  point.m_normalWorldOnB = level_first ? -normal : normal;
  return true;
}

Group group_of(const Body& body) {
  if (body.kind == BodyKind::Panel || body.ghost) return kLoner;
  return body.held ? kHeld : kFree;
}

int mask_of(Group group) {
  if (group == kFree) return kLevel | kFree | kHeld;
  return group == kHeld ? kFree : kLevel;
}

bool may_touch(const Body& one, const Body& other, float seconds) {
  const float reach = one.radius() + other.radius() + distance(one.velocity, other.velocity) * seconds;
  const glm::vec3 apart = one.middle() - other.middle();
  return dot(apart, apart) < reach * reach;
}

/// Debris that is thinner than a move gets more, but only so many: it may pass through a wall, never through a floor.
int substeps_for(const Body& body, float seconds) {
  constexpr float kMostForDebris = 4;
  const glm::vec3 half = (body.high - body.low) / 2.0F;
  const float thinnest = std::min({half.x, half.y, half.z});
  const float needed = std::max({body.speed() * seconds / kLongestMove, std::abs(body.velocity.y) * seconds / thinnest,
                                 std::min(body.speed() * seconds / thinnest, kMostForDebris)});
  return std::min(static_cast<int>(needed) + 1, kMostSubsteps);
}

/// Bullet's copy of a body, whose origin is the centre of mass.
struct Proxy {
  explicit Proxy(const Body& source) : rigid(source.mass, nullptr, &shape, to_bullet(source.inertia() * source.mass)) {
    constexpr float kCornerShare = 0.3F;
    constexpr float kFriction = 0.15F;
    constexpr float kBounce = 0.4F;
    const glm::vec3 middle = (source.low + source.high) / 2.0F - source.centre;
    const glm::vec3 half = max((source.high - source.low) / 2.0F - kMargin, kMargin);
    const float cut = std::min(half.x, half.z) * kCornerShare;
    for (int corner = 0; corner < 8; ++corner) {
      const glm::vec3 side = glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0F - 1.0F;
      shape.addPoint(to_bullet(middle + side * (half - glm::vec3(cut, 0, 0))), false);
      shape.addPoint(to_bullet(middle + side * (half - glm::vec3(0, 0, cut))), false);
    }
    shape.setMargin(kMargin);
    shape.recalcLocalAabb();
    rigid.setFriction(kFriction);
    rigid.setRestitution(kBounce);
    rigid.setActivationState(DISABLE_DEACTIVATION);
    rigid.setFlags(0);
    rigid.setUserPointer(this);
  }

  void copy_in(Body& source) {
    body = &source;
    const glm::quat turn = source.pose.rotation;
    rigid.setCenterOfMassTransform(
        btTransform({turn.x, turn.y, turn.z, turn.w}, to_bullet(source.pose.to_world(source.centre))));
    rigid.setLinearVelocity(to_bullet(source.velocity));
    rigid.setAngularVelocity(to_bullet(source.spin));
  }

  void copy_out() const {
    const btQuaternion turn = rigid.getOrientation();
    body->pose.rotation = normalize(glm::quat(turn.w(), turn.x(), turn.y(), turn.z()));
    body->pose.position = from_bullet(rigid.getCenterOfMassPosition()) - body->pose.rotation * body->centre;
    body->velocity = from_bullet(rigid.getLinearVelocity());
    body->spin = from_bullet(rigid.getAngularVelocity());
  }

  btConvexHullShape shape;
  btRigidBody rigid;
  Body* body = nullptr;  ///< for this step only
};

Body* body_of(const btCollisionObject* object) {
  return object->getUserPointer() == nullptr ? nullptr : static_cast<Proxy*>(object->getUserPointer())->body;
}

/// Frees held bodies, and keeps the hardest touch of each pair. The bodies still have their speeds from before it.
void note(const btPersistentManifold& manifold, const btManifoldPoint& touch, std::vector<Contact>& contacts) {
  Body* first = body_of(manifold.getBody0());
  Body* second = body_of(manifold.getBody1());
  Contact contact{.point = from_bullet(touch.getPositionWorldOnB()), .normal = from_bullet(touch.m_normalWorldOnB)};
  if (first == nullptr) {
    std::swap(first, second);
    contact.normal = -contact.normal;
  }
  contact.first = first->id;
  glm::vec3 velocity = first->velocity_at(contact.point);
  if (second != nullptr) {
    contact.second = second->id;
    velocity -= second->velocity_at(contact.point);
    first->held = second->held = false;
  }
  contact.closing = -dot(velocity, contact.normal);
  contact.sliding = length(velocity + contact.normal * contact.closing);
  const auto same = std::ranges::find_if(
      contacts, [&](const Contact& other) { return other.first == contact.first && other.second == contact.second; });
  if (same == contacts.end()) {
    contacts.push_back(contact);
  } else if (contact.closing > same->closing) {
    *same = contact;
  }
}

btDefaultCollisionConstructionInfo small_pools() {
  btDefaultCollisionConstructionInfo pools;
  pools.m_defaultMaxPersistentManifoldPoolSize = kPooledContacts;
  pools.m_defaultMaxCollisionAlgorithmPoolSize = kPooledContacts;
  return pools;
}

class BulletPhysics : public Physics {
 public:
  explicit BulletPhysics(const Solids& solids) : level_shape_(solids) {
    constexpr float kLevelBounce = 0.35F;
    static std::once_flag once;
    std::call_once(once, [] { gContactAddedCallback = smooth_seams; });
    world_.setGravity({0, 0, 0});
    world_.setForceUpdateAllAabbs(false);
    world_.getSolverInfo().m_restitutionVelocityThreshold = 2;
    level_.setCollisionShape(&level_shape_);
    level_.setCollisionFlags(btCollisionObject::CF_STATIC_OBJECT | btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK);
    level_.setRestitution(kLevelBounce);
    level_.setActivationState(ISLAND_SLEEPING);
    world_.addCollisionObject(&level_, kLevel, kFree | kLoner);
  }

  std::vector<Contact> step(std::span<Body* const> bodies, const Obstacles& obstacles, float seconds) override;

 private:
  /// Gives Bullet just these bodies.
  void show(std::span<Body* const> bodies) {
    for (auto& [id, proxy] : proxies_) proxy.body = nullptr;
    for (Body* body : bodies) {
      const auto [entry, is_new] = proxies_.try_emplace(body->id, *body);
      btRigidBody& rigid = entry->second.rigid;
      entry->second.copy_in(*body);
      const Group group = group_of(*body);
      if (!is_new && rigid.getBroadphaseHandle()->m_collisionFilterGroup == group) continue;
      if (!is_new) world_.removeRigidBody(&rigid);
      world_.addRigidBody(&rigid, group, mask_of(group));
    }
    for (auto& [id, proxy] : proxies_) {
      if (proxy.body == nullptr) world_.removeRigidBody(&proxy.rigid);
    }
    std::erase_if(proxies_, [](const auto& entry) { return entry.second.body == nullptr; });
  }

  /// Bullet keeps a contact for as long as the body stays put, even one with a face that has gone.
  void show(const Obstacles& obstacles) {
    level_shape_.obstacles = &obstacles;
    if (std::exchange(obstacles_revision_, obstacles.revision()) == obstacles.revision()) return;
    for (int i = 0; i < dispatcher_.getNumManifolds(); ++i) dispatcher_.getManifoldByIndexInternal(i)->clearManifold();
  }

  void advance(float seconds, std::vector<Contact>& contacts) {
    world_.stepSimulation(seconds, 0);
    for (int i = 0; i < dispatcher_.getNumManifolds(); ++i) {
      const btPersistentManifold& manifold = *dispatcher_.getManifoldByIndexInternal(i);
      for (int k = 0; k < manifold.getNumContacts(); ++k) {
        const btManifoldPoint& touch = manifold.getContactPoint(k);
        if (touch.getAppliedImpulse() > 0) note(manifold, touch, contacts);
      }
    }
    for (const auto& [id, proxy] : proxies_) {
      if (!proxy.body->held) proxy.copy_out();
    }
  }

  std::uint32_t obstacles_revision_ = 0;
  // The world comes last, since it still uses its objects while it is destroyed.
  LevelShape level_shape_;
  btCollisionObject level_;
  std::map<BodyId, Proxy> proxies_;
  btDefaultCollisionConfiguration configuration_{small_pools()};
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

std::vector<Contact> BulletPhysics::step(std::span<Body* const> bodies, const Obstacles& obstacles, float seconds) {
  show(obstacles);
  // A sleeping wreck wakes for a scripted car, so that the two can pile up.
  for (Body* wreck : bodies) {
    if (!wreck->held || !wreck->disturbed || wreck->kind != BodyKind::Car) continue;
    wreck->held = std::ranges::none_of(bodies, [&](const Body* other) {
      return other->held && other->speed() > 0 && may_touch(*wreck, *other, seconds);
    });
  }
  std::vector<Body*> active;
  std::ranges::copy_if(bodies, std::back_inserter(active), [](const Body* body) { return !body->held; });
  const auto free_count = static_cast<std::ptrdiff_t>(active.size());
  for (Body* body : bodies) {
    if (group_of(*body) != kHeld) continue;
    const auto threatens = [&](const Body* other) {
      return group_of(*other) == kFree && may_touch(*body, *other, seconds);
    };
    if (std::any_of(active.begin(), active.begin() + free_count, threatens)) active.push_back(body);
  }
  int substeps = 1;
  for (const Body* body : active) substeps = std::max(substeps, substeps_for(*body, seconds));

  show(active);
  std::vector<Contact> contacts;
  for (int i = 0; i < substeps; ++i) advance(seconds / static_cast<float>(substeps), contacts);
  return contacts;
}

}  // namespace

Physics* bitumen_new_physics(const Solids& solids) { return new BulletPhysics(solids); }

}  // namespace bitumen::sim
