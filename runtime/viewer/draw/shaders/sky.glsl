uniform mat4 clip_to_ray;
PASSED vec3 ray;

#ifdef VERTEX
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  ray = (clip_to_ray * vec4(corner, -1.0, 1.0)).xyz;
  gl_Position = vec4(corner, 1.0, 1.0);
}
#else
out vec4 pixel;

const vec3 kFarLand = vec3(0.27, 0.37, 0.30);  // beyond the level's edge

float cloud_depth(vec2 at) {
  return 0.54 * noise(at) + 0.26 * noise(at * 2.3 + 7.0) + 0.13 * noise(at * 5.1) + 0.07 * noise(at * 11.7);
}

void main() {
  vec3 direction = normalize(ray);
  vec3 light = sky_colour(direction);
  light += kSunlight * 6.0 * smoothstep(0.9994, 0.9998, dot(direction, to_sun));

  vec2 overhead = 2.2 * direction.xz / (abs(direction.y) + 0.16);
  float depth = cloud_depth(overhead);
  float lit = clamp(0.7 + 4.0 * (depth - cloud_depth(overhead + 0.2 * to_sun.xz)), 0.0, 1.0);
  vec3 cloud = mix(vec3(0.80, 0.86, 1.02), vec3(1.9, 1.8, 1.7), lit);
  light = mix(light, cloud, 0.92 * smoothstep(0.55, 0.72, depth) * smoothstep(0.01, 0.2, direction.y));
  light = mix(light, kFarLand, 1.0 - exp(9.0 * min(direction.y, 0.0)));
  pixel = vec4(tone_map(light), 1.0);
}
#endif
