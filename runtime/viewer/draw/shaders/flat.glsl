// Unlit triangles and lines in the display's own colours: effects, the overlay and the interface.

uniform mat4 to_clip;
uniform vec3 eye;
uniform sampler2D colour_map;
PASSED vec2 texel;
PASSED vec4 tint;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 colour;

void main() {
  texel = uv;
  tint = colour;
  gl_Position = to_clip * vec4(position - eye, 1.0);
}
#else
out vec4 pixel;

void main() { pixel = tint * texture(colour_map, texel); }
#endif
