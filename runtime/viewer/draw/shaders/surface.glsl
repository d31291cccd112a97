centroid PASSED vec3 offset;  // from the eye
centroid PASSED vec3 facing;
PASSED vec3 on_model;
PASSED vec2 texel;
centroid PASSED vec4 tint;
flat PASSED vec2 traits;  // roughness and metallic
flat PASSED vec3 emission;
flat PASSED vec3 wear;  // dullness, roughness and scratches
flat PASSED int kind;

// As `Shading` in mesh.hpp.
const int kCarPaint = 1;
const int kWater = 2;
const int kBrakeLight = 3;

#ifdef VERTEX
const float kBrightestGlow = 16.0;

void main() {
  offset = place_vertex(facing);
  on_model = position;
  texel = uv;
  tint = vec4(colour.rgb * colour.rgb, colour.a);
  traits = finish.xy;
  kind = int(round(finish.z * 255.0));
  wear = condition.xyz;
  emission = glow.rgb * glow.rgb * kBrightestGlow;
  if (kind == kBrakeLight) emission += vec3(1.6, 0.04, 0.02) * condition.w;
  gl_Position = to_clip * vec4(offset, 1.0);
}
#else
const int kCascades = 3;  // and one more layer, seen from straight above
const float kGoldenAngle = 2.39996;

uniform sampler2D glow_map;
uniform sampler2DArrayShadow shadow_map;
uniform mat4 to_shadow[kCascades + 1];
uniform vec4 shadow_reach;  // metres from the eye
uniform vec4 shadow_texel;  // metres
uniform float haze_distance;
uniform float far_distance;
uniform float seconds;
out vec4 pixel;

struct Coat {
  vec3 albedo;
  float roughness;
  float metallic;
  float lacquer;
};

// Turns each pixel's samples differently, so that a few of them blur without bands.
mat2 dither_turn() {
  float angle = 6.2832 * fract(52.983 * fract(dot(gl_FragCoord.xy, vec2(0.067111, 0.0058372))));
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

vec2 spoke(int index) { return vec2(cos(index * kGoldenAngle), sin(index * kGoldenAngle)); }

float sun_seen(vec3 normal, float range, mat2 turn) {
  const int kSamples = 6;
  int cascade = int(range > shadow_reach.x) + int(range > shadow_reach.y);
  vec3 at = (to_shadow[cascade] * vec4(offset + normal * shadow_texel[cascade] * 2.5, 1.0)).xyz;
  float blur = (cascade == 0 ? 2.2 : 1.4) / textureSize(shadow_map, 0).x;
  float seen = 0.0;
  for (int i = 0; i < kSamples; ++i) {
    vec2 aside = turn * spoke(i) * blur * sqrt((i + 0.5) / kSamples);
    seen += texture(shadow_map, vec4(at.xy + aside, cascade, at.z));
  }
  return mix(seen / kSamples, 1.0, smoothstep(0.85, 1.0, range / shadow_reach.z));
}

// Looks for anything over points on a funnel round the surface: near for a car's floor, far for a street's walls.
float sky_seen(vec3 normal, float range, mat2 turn) {
  const int kSamples = 12;
  float seen = 0.0;
  float radius = 2.0 * shadow_texel.w;
  for (int i = 0; i < kSamples; ++i) {
    vec2 aside = turn * spoke(i) * radius;
    aside -= normal.xz * min(dot(aside, normal.xz), 0.0);  // A wall does not look inside itself.
    vec3 point = offset + normal * (radius * 0.5 + 2.0 * shadow_texel.w) + vec3(aside.x, radius * 0.8, aside.y);
    vec3 at = (to_shadow[kCascades] * vec4(point, 1.0)).xyz;
    seen += texture(shadow_map, vec4(at.xy, kCascades, at.z));
    radius *= 1.26;
  }
  return mix(seen / kSamples, 1.0, smoothstep(0.6, 0.95, range / shadow_reach.w));
}

// Damage dulls paint toward grey, and scratches multiply over it.
void wear_paint(inout Coat coat) {
  float grey = dot(coat.albedo, vec3(0.25)) + 0.05;
  coat.albedo = mix(coat.albedo, vec3(grey), wear.x);
  coat.roughness = mix(coat.roughness, 1.0, wear.y);
  coat.lacquer = 1.0 - wear.y;
  vec2 panel = vec2(on_model.z + 0.6 * on_model.x, on_model.y + 0.7 * on_model.x + 0.15 * on_model.z);
  float streaks = smoothstep(0.5, 0.75, noise(panel * vec2(3.0, 60.0))) * smoothstep(0.35, 0.65, noise(panel * 2.5));
  coat.albedo *= 1.0 - 0.8 * streaks * wear.z;
}

vec3 ripple(vec3 normal) {
  vec2 at = (offset + eye).xz;
  vec2 slope = vec2(noise(at * 0.9 + seconds * 0.5) + noise(at * 0.23 - seconds * 0.2),
                    noise(at.yx * 1.1 - seconds * 0.4) + noise(at.yx * 0.31 + seconds * 0.2)) - 1.0;
  return normalize(normal + 0.16 * vec3(slope.x, 0.0, slope.y));
}

// The GGX lobe, with a cheap fit for its masking.
float highlight(vec3 normal, vec3 halfway, float roughness) {
  float width = max(roughness * roughness, 0.012);
  float aligned = max(dot(normal, halfway), 0.0);
  float spread = aligned * aligned * (width * width - 1.0) + 1.0;
  float grazing = dot(to_sun, halfway);
  return width * width / (spread * spread * max(grazing * grazing, 0.1) * (4.0 * roughness + 2.0));
}

vec3 surroundings(vec3 direction, float roughness) {
  float blur = 0.04 + roughness * roughness;
  return mix(kGroundGlow * 0.6, sky_colour(direction), smoothstep(-blur, blur, direction.y));
}

vec3 shade(Coat coat, vec3 normal, vec3 to_eye, float sun, float sky) {
  const vec3 kSkyGlow = vec3(0.46, 0.53, 0.68);
  vec3 direct = kSunlight * max(dot(normal, to_sun), 0.0) * sun;
  vec3 ambient = mix(kGroundGlow * 1.5, kSkyGlow, 0.5 + 0.5 * normal.y) * (1.0 + 0.2 * dot(normal.xz, to_sun.xz));
  float open = mix(0.3, 1.0, sky);

  vec3 halfway = normalize(to_eye + to_sun);
  vec3 mirrored = reflect(-to_eye, normal);
  float edge = pow(1.0 - clamp(dot(normal, to_eye), 0.0, 1.0), 5.0);
  float gloss = 1.0 - coat.roughness;
  vec3 head_on = mix(vec3(0.04), coat.albedo, coat.metallic);
  vec3 reflectance = head_on + max(gloss * gloss - head_on, 0.0) * edge;

  vec3 light = coat.albedo * (1.0 - coat.metallic) * (direct + ambient * open);
  light += head_on * highlight(normal, halfway, coat.roughness) * direct;
  light += reflectance * surroundings(mirrored, coat.roughness) * open;
  vec3 lacquer = (0.06 + 0.6 * edge) * surroundings(mirrored, 0.0) * open;
  return light + coat.lacquer * (lacquer + 0.04 * highlight(normal, halfway, 0.16) * direct);
}

void main() {
  vec4 base = tint * texture(colour_map, texel);
#ifdef MASKED
  // Sharpened to one pixel, for coverage to anti-alias.
  base.a = (base.a - alpha_cutoff) / max(fwidth(base.a), 0.0001) + 0.5;
  if (base.a <= 0.0) discard;
#endif
  float range = length(offset);
  vec3 to_eye = -offset / range;
  vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
  mat2 turn = dither_turn();
  float sun = sun_seen(normal, range, turn);
  float sky = sky_seen(normal, range, turn);

  Coat coat = Coat(base.rgb, traits.x, traits.y, 0.0);
  if (kind == kCarPaint) wear_paint(coat);
  if (kind == kWater) normal = ripple(normal);
  vec3 light = shade(coat, normal, to_eye, sun, sky) + 1.6 * emission * texture(glow_map, texel).rgb;

  float haze = max(1.0 - exp(-range / haze_distance), smoothstep(0.7, 1.0, range / far_distance));
  pixel = vec4(tone_map(mix(light, sky_colour(-to_eye), haze)), base.a);
}
#endif
