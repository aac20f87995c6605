// Places one instance of a shape on its body. The bodies' poses come from a texture, so a frame
// costs one upload however many shapes there are.
precision highp float;
precision highp int;

uniform highp sampler2D poses;
uniform mat4 viewProjection;
uniform vec3 offset, focus;
uniform vec4 tint, neutral;
uniform vec2 alphaRange;
uniform float pixel, reach, highlighted;
uniform int firstInstance;
uniform bool inPixels, isArrow, isGhost;

in vec4 position; // w says which way size.w moves the vertex along z: a capsule's caps keep round.
in vec3 normal;
in vec2 uv;
in vec4 place, turn, size, color, finish;

out vec3 world, facing, local;
out vec2 texel;
flat out vec4 paint, surface, extent;

vec3 rotate(vec4 q, vec3 v) {
  return v + 2. * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

vec4 poseTexel(int i) {
  return texelFetch(poses, ivec2(i & 1023, i >> 10), 0);
}

void main() {
  int row = 2 * int(place.w + 1.);
  vec4 body = poseTexel(row), spin = normalize(poseTexel(row + 1));
  vec3 origin = offset + body.xyz + rotate(spin, place.xyz);
  vec3 scale = size.xyz;
  if (inPixels) scale *= pixel * abs((viewProjection * vec4(origin, 1)).w);
  if (isArrow) scale = min(scale, size.w / 5.);
#ifdef PLANE
  // Only the part around the action is drawn.
  vec4 back = vec4(-1, -1, -1, 1);
  vec2 middle = rotate(turn * back, rotate(spin * back, focus - origin)).xy;
  vec2 limit = mix(size.xy, vec2(1e20), equal(size.xy, vec2(0)));
  local = vec3(clamp(middle + position.xy * reach, -limit, limit), 0);
  texel = vec2(1, -1) * local.xy / mix(2. * size.xy, vec2(1), equal(size.xy, vec2(0))) + .5;
  facing = normal;
#else
  local = position.xyz * scale + vec3(0, 0, position.w * size.w);
  texel = uv;
  vec3 shape = scale / max(abs(scale.x), max(abs(scale.y), abs(scale.z)));
  facing = normal / mix(shape, vec3(1e-6), equal(shape, vec3(0)));
#endif
  facing = rotate(spin, rotate(turn, normalize(facing)));
  world = origin + rotate(spin, rotate(turn, local));
  extent = vec4(scale + vec3(0, 0, size.w), color.r);
  surface = finish;

  // A red of -1 stands for the actor's colour, and -2 for the neutral one.
  paint = color.r < 0. ? (color.r < -1.5 ? neutral : tint) * vec4(1, 1, 1, color.a) : color;
  // The legend tells a ghost by its colour, so that wins over its shapes' own.
  if (isGhost) paint.rgb = tint.rgb;
  // Neighbours in one colour would melt together, so each body gets a shade of its own.
  if (color.r == -1. && place.w > 0.) paint.rgb = mix(paint.rgb, vec3(1), .2 * fract(place.w * .618));
  if (body.w > 1.5) paint.rgb = mix(paint.rgb, vec3(.56, .62, .72), .9);
  if (place.w == highlighted) {
    paint.rgb = mix(paint.rgb, vec3(1, .76, .2), .68);
    surface.z += .15;
  }
  bool shown = gl_InstanceID >= firstInstance && body.w > .5 && paint.a >= alphaRange.x && paint.a < alphaRange.y;
  gl_Position = shown ? viewProjection * vec4(world, 1) : vec4(2, 2, 2, 1);
}
