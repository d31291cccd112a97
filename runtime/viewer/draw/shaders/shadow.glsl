PASSED vec2 texel;

#ifdef VERTEX
void main() {
  texel = uv;
  vec3 facing;
  gl_Position = to_clip * vec4(place_vertex(facing), 1.0);
}
#else
void main() {
#ifdef MASKED
  if (texture(colour_map, texel).a < alpha_cutoff) discard;
#endif
}
#endif
