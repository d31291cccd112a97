// What the surface and shadow passes share: the vertices of a mesh, and its instances.

uniform vec3 eye;
uniform mat4 to_clip;  // from metres beside the eye, which keeps floats small far from the origin
uniform sampler2D colour_map;
uniform float alpha_cutoff;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 finish;
layout(location = 5) in vec4 glow;
layout(location = 6) in mat4x3 placement;
layout(location = 10) in vec4 condition;
layout(location = 11) in vec4 wheel_lifts;
layout(location = 12) in vec4 wheel_steers;
layout(location = 13) in vec4 wheel_rolls;
uniform vec3 hubs[4];

// Gives the vertex in metres beside the eye, and its normal.
vec3 place_vertex(out vec3 facing) {
  vec3 local = position;
  facing = normal.xyz;
  int wheel = int(round(finish.w * 255.0)) - 1;
  if (wheel >= 0) {
    vec2 roll = vec2(cos(wheel_rolls[wheel]), sin(wheel_rolls[wheel]));
    vec2 steer = vec2(cos(wheel_steers[wheel]), sin(wheel_steers[wheel]));
    mat3 turn = mat3(steer.x, 0, steer.y, 0, 1, 0, -steer.y, 0, steer.x) *
                mat3(1, 0, 0, 0, roll.x, -roll.y, 0, roll.y, roll.x);
    local = turn * (local - hubs[wheel]) + hubs[wheel] + vec3(0, wheel_lifts[wheel], 0);
    facing = turn * facing;
  }
  mat3 axes = mat3(placement);
  facing = axes * (facing / vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2])));
  return axes * local + (placement[3] - eye);
}
#endif
