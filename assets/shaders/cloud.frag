// Bakes one figure of a constellation: a rounded body of streaked gas, lit from the upper left, with
// a bright rim and a glow around it. Lengths are in field units, from the middle of the picture.
varying highp vec2 uv;
// The outline, with its first corner again at the end.
uniform vec2 corners[97];
uniform vec4 color;
// The picture's width and height, how many sides the outline has, and a seed.
uniform vec4 shape;
// How deep the body is rounded, and how far its glow reaches.
uniform vec2 reach;

void main() {
    vec2 p = (uv - 0.5) * shape.xy;

    // Every side has a say in which way is out, so the shading has no creases.
    float gap = 1e5, inside = -1.0, weights = 0.0;
    vec2 outward = vec2(0.0);
    for (int side = 0; side < 96; side++) {
        if (float(side) >= shape.z) break;
        vec2 from = corners[side], to = corners[side + 1], along = to - from;
        float span = length(along) + 0.01;
        vec2 away = from + along * clamp(dot(p - from, along) / (span * span), 0.0, 1.0) - p;
        float apart = length(away) + 0.01, weight = min(span, 3.0 * apart) / (apart * apart + 4.0);
        gap = min(gap, apart);
        outward += weight * away / apart;
        weights += weight;
        if ((from.y > p.y) != (to.y > p.y) && p.x < from.x + along.x * (p.y - from.y) / along.y) inside = -inside;
    }
    outward /= weights + 1e-6;

    vec2 q = p / 75.0 + shape.w;
    vec2 warp = vec2(coarse(q + 11.0), coarse(q + 37.0)) - 0.5;
    float billows = fine(q * 1.4 + 1.6 * warp);
    vec2 ray = normalize(p + 26.0 * warp + 0.01);
    float streaks = coarse(ray * (3.0 + length(shape.xy) / 55.0) + length(p) / 190.0 + shape.w + 5.0);
    // The rays would pinch where they meet.
    streaks = mix(0.45, streaks, smoothstep(4.0, 60.0, length(p + 26.0 * warp)));

    float depth = smoothstep(0.0, reach.x, gap);
    float lit = dot(outward, vec2(-0.55, -0.83));
    vec3 shadow = mix(color.rgb * color.rgb, vec3(0.16, 0.12, 0.5), 0.5) * 0.34;
    float gas = 0.16 + 0.2 * depth + 0.42 * lit + 0.95 * (billows - 0.5) + 0.8 * (streaks - 0.45);
    vec3 body = mix(shadow, color.rgb * 0.86, smoothstep(-0.25, 0.95, gas));
    body += color.gbr * 0.2 * smoothstep(0.52, 0.8, coarse(q * 0.9 - warp + 53.0));
    body += mix(color.rgb, vec3(1.0), 0.55) * 0.3 * smoothstep(0.6, 1.1, gas);

    vec3 pale = mix(color.rgb, vec3(1.0), 0.3);
    body += pale * exp(-gap / (1.5 + 0.09 * reach.x)) * (0.3 + 0.34 * lit + 0.3 * billows);

    float nearness = max(1.0 - gap / reach.y, 0.0);
    vec3 glow = pale * nearness * nearness * nearness * (0.1 + 0.62 * billows);
    float cover = smoothstep(-1.2, 1.2, gap * inside);
    gl_FragColor = mix(vec4(glow, 0.0), vec4(body, 0.9), cover) * color.a;
}
