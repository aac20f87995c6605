// DEPTH draws the shadow maps and PICK what is under the pointer. PLANE and TEXTURE vary the rest.
precision highp float;
precision highp int;

in vec3 world, facing, local;
in vec2 texel;
flat in vec4 paint, surface, extent;
out vec4 result;

#if defined(DEPTH)

void main() {
  float nearness = 1. - gl_FragCoord.z;
  result = vec4(nearness * nearness);
}

#elif defined(PICK)

uniform int actor;
uniform vec3 eye;
uniform bool asksDistance;

void main() {
  uint bits = asksDistance ? floatBitsToUint(distance(eye, world)) : uint(actor) << 22 | uint(surface.w);
  result = vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.;
}

#else

uniform highp sampler2DShadow shadowMap;
uniform sampler2D contactMap, picture;
uniform mat4 toShadow, toContact;
uniform vec3 eye, light, focus;
uniform vec4 viewport;
uniform vec3 contact; // The blur's radius, its mip level, and whether there is a floor.
uniform vec2 repeat, fading;
uniform float softness, reach, cell, level, dark;
uniform int projection;
uniform bool showsSpin, isOverlay, isStatic;

vec2 spiral(int i, float count) {
  float angle = float(i) * 2.39996;
  return vec2(cos(angle), sin(angle)) * sqrt((float(i) + .5) / count);
}

float insideMap(vec2 at) {
  vec2 edge = abs(at - .5);
  return 1. - smoothstep(.45, .5, max(edge.x, edge.y));
}

// The taps lie in the surface's own plane, so that a wide blur needs no large bias.
float shadowed(vec3 n) {
  vec3 side = normalize(cross(n, abs(n.z) < .9 ? vec3(0, 0, 1) : vec3(1, 0, 0))) * softness;
  vec3 at = (toShadow * vec4(world + n * softness * .7, 1)).xyz * .5 + .5;
  mat2x3 across = mat3(toShadow) * mat2x3(side, cross(n, side)) * .5;
  float lit = 0.;
  for (int i = 0; i < 10; i++) lit += textureLod(shadowMap, at + across * spiral(i, 10.), 0.);
  return (1. - lit / 10.) * insideMap(at.xy);
}

#ifdef TEXTURE
vec4 textured() {
  if (projection < 2) {
    return texture(picture, projection == 0 ? texel * repeat : local.xy * vec2(1, -1) * repeat + .5);
  }
  vec3 d = local * vec3(repeat, 1), a = abs(d);
  float most = max(a.x, max(a.y, a.z));
  d /= most;
  vec3 face = a.x == most ? vec3(-d.z * d.x, -d.y, .5 - .5 * d.x)
    : a.y == most ? vec3(d.x, d.z * d.y, 2.5 - .5 * d.y)
    : vec3(d.x * d.z, -d.y, 4.5 - .5 * d.z);
  // The level comes from the direction, which has no seams, and no tap strays into the next face.
  float width = float(textureSize(picture, 0).x);
  float texels = max(1., .5 * width * max(length(dFdx(d)), length(dFdy(d))));
  float limit = max(0., 1. - 2. * texels / width);
  vec2 at = clamp(face.xy, -limit, limit) * .5 + .5;
  return textureLod(picture, vec2(at.x, (at.y + round(face.z)) / 6.), log2(texels));
}
#endif

void main() {
  vec4 base = paint;
#ifdef TEXTURE
  base *= textured();
#endif
  vec3 n = normalize(facing);
  // Scenery is gone before the view's edges, so that the figure has no frame.
  vec2 outward = abs(2. * (gl_FragCoord.xy - viewport.xy) / viewport.zw - 1.);
  vec2 margin = 1. - smoothstep(.85, 1., outward);

#ifdef PLANE
  vec3 fromFocus = world - focus;
  float fade = 1. - smoothstep(.3, 1., length(fromFocus - n * dot(fromFocus, n)) / reach);
  vec2 lines = local.xy / cell, perPixel = fwidth(lines);
  if (fade < .004) discard;
  vec2 onLine = (1. - min(abs(fract(lines + .5) - .5) / perPixel, 1.)) * (1. - smoothstep(.03, .25, perPixel));
  float grid = max(onLine.x, onLine.y);
  float shade = shadowed(n) * smoothstep(0., .3, dot(n, light)) * mix(.2, .42, dark);

  vec3 at = (toContact * vec4(world, 1)).xyz * .5 + .5;
  float near = 0.;
  for (int i = 0; i < 8; i++) near += textureLod(contactMap, at.xy + contact.x * spiral(i, 8.), contact.y).r;
  if (abs(at.z) < .05) shade += (1. - shade) * near / 8. * contact.z * mix(.5, .7, dark) * insideMap(at.xy);

  if (extent.w < 0.) {
    // With no colour of its own a floor is a wash of ink, so that the page shows through.
    float ink = .09 + .08 * grid + .3 * length(n.xy);
    base = vec4(mix(vec3(.27, .33, .43), vec3(.8, .86, 1), dark), min(ink, .25));
  } else {
    base.rgb *= .8 + .2 * max(dot(n, light), 0.);
    // A floor in full colour would outweigh what stands on it.
    base.a *= mix(1., mix(.42, .7, dark), smoothstep(.95, .99, n.z));
#ifndef TEXTURE
    base.rgb = mix(base.rgb, vec3(step(base.g, .4)), .08 * grid);
#endif
  }
  vec2 edge = 1. - outward * outward * outward * outward;
  edge *= edge;
  edge = mix(edge, margin, shade);
  result = vec4(base.rgb * base.a * (1. - shade), mix(base.a, 1., shade)) * fade * edge.x * edge.y;

#else
  // What the floor hides must not come to light where the floor has faded out.
  if (isStatic && world.z < level && distance(world.xy, focus.xy) > .9 * reach) discard;
  vec3 view = normalize(eye - world);
  if (gl_FrontFacing == (sign(extent.x) * sign(extent.y) * sign(extent.z) < 0.)) {
    n = -n;
    base.rgb *= .88;
  }
  vec3 sides = clamp(local / max(fwidth(local), 1e-12), -1., 1.);
  if (showsSpin) {
    vec3 other = dot(base.rgb, vec3(.3, .6, .1)) > .75 ? base.rgb * .8 : mix(base.rgb, vec3(1), .3);
    base.rgb = mix(base.rgb, other, .5 + .5 * sides.x * sides.y * sides.z);
  }
  // Black would be lost on a dark page.
  vec3 albedo = pow(base.rgb, vec3(2.2));
  albedo += dark * .4 * max(0., .14 - max(albedo.r, max(albedo.g, albedo.b)));
  float toLight = dot(n, light), toEye = max(dot(n, view), 0.), rim = pow(1. - min(toEye, 1.), 3.);
  float sun = smoothstep(-.1, 1., toLight) * .4 + max(toLight, 0.) * .6;
  if (!isOverlay && toLight > -.1) sun *= 1. - .85 * shadowed(n);
  float rough = clamp(surface.x, .12, 1.), metal = surface.y;
  float gloss = pow(max(dot(n, normalize(light + view)), 1e-4), 2. / pow(rough, 4.) - 1.);
  float sky = smoothstep(-.3 - rough, .3 + rough, reflect(-view, n).z);
  float fill = max(dot(n, normalize(vec3(light.xy + .45 * vec2(light.y, -light.x), .06))), 0.);
  vec3 lit = albedo * mix(.24 + .1 * n.z + .22 * toEye + .26 * fill + .5 * sun, .2 + .65 * sky + .25 * sun, .7 * metal);
  lit += mix(vec3(.3), albedo, metal) * gloss * sun * (1. - rough) * 1.2;
  // A little sheen, so that black parts keep their form.
  lit += albedo * surface.z + (rim * sky + .25 * sun + .15 * fill + .1 * sky) * mix(.04, .08, dark);
  // A flat face seen edge on is no rim.
  float curved = step(1e-4, length(fwidth(n)));
  float alpha = min(1., base.a * (fading.x + fading.y * rim * curved)) * (isStatic ? margin.x * margin.y : 1.);
  result = vec4(pow(min(lit, 1.), vec3(1. / 2.2)) * alpha, alpha);
#endif
}

#endif
