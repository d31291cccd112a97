// The light of a subtropical afternoon, shared by the sky and by all that stands under it. Colours are linear.

uniform vec3 to_sun;
uniform sampler2D noise_map;

const vec3 kSunlight = vec3(2.25, 1.98, 1.58);
const vec3 kZenith = vec3(0.07, 0.24, 0.78);
const vec3 kHorizon = vec3(0.62, 0.80, 1.08);
const vec3 kGroundGlow = vec3(0.25, 0.22, 0.18);

// Smooth, from 0 to 1, with features one unit across.
float noise(vec2 at) { return texture(noise_map, at / 64.0).r; }

vec3 sky_colour(vec3 direction) {
  float low = 1.0 - clamp(direction.y, 0.0, 1.0);
  low *= low;
  float sunward = max(dot(direction, to_sun), 0.0);
  sunward *= sunward;
  return mix(kZenith, kHorizon, low * low * low) + vec3(0.42, 0.30, 0.14) * sunward * sunward;
}

// A little more colour, a filmic curve, then the display's gamma.
vec3 tone_map(vec3 light) {
  light = 0.64 * max(mix(vec3(dot(light, vec3(0.25, 0.65, 0.1))), light, 1.12), 0.0);
  vec3 shown = light * (2.51 * light + 0.10) / (light * (2.43 * light + 0.78) + 0.14);
  return pow(clamp(shown, 0.0, 1.0), vec3(1.0 / 2.2));
}
