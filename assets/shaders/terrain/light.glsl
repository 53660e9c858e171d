// The first pass stores heights. The second lights each place by the heights around it: its slope,
// what stands between it and the sun, the creases that it lies in, and whatever glows nearby.

const vec3 TO_SUN = vec3(-0.5, -0.62, 0.6);
const vec3 SUNLIGHT = vec3(1.12, 1.02, 0.88);
const vec3 SKYLIGHT = vec3(0.3, 0.35, 0.47);

// A height from -0.5 to 1.5 in two bytes, how much it glows, and its opacity.
vec4 packed_surface(Surface land) {
    float scaled = clamp(0.5 * land.height + 0.25, 0.0, 0.999) * 255.0;
    return vec4(floor(scaled) / 255.0, fract(scaled), land.light.r + land.light.g, land.opacity);
}

// The height in field units, the glow and the opacity that the first pass stored.
vec3 stored_at(vec2 p) {
    vec4 bytes = texture2D(heights, (p - heights_area.xy) / heights_area.zw);
    return vec3((2.0 * (bytes.r + bytes.g / 255.0) - 0.5) * RELIEF, bytes.ba);
}

// The share of the sun that is hidden from a place at this height.
float shadow_at(vec2 p, float height, float jitter) {
    float shadow = 0.0;
    for (int stride = 0; stride < 12; stride++) {
        float share = (float(stride) + 0.6 + 0.8 * jitter) / 12.4;
        float reach = 1.5 + 52.0 * share * share;
        vec3 there = stored_at(p + normalize(TO_SUN.xy) * reach);
        shadow = max(shadow, there.z * bevel(there.x - height - 0.62 * reach, 0.6 + 0.2 * reach));
    }
    return shadow;
}

void main() {
    vec2 p = area.xy + uv * area.zw;
    Surface land = surface_at(p);
    if (bake.x == 0.0) {
        gl_FragColor = packed_surface(land);
        return;
    }

    float height = stored_at(p).x;
    vec2 right = vec2(PIXEL, 0.0), down = vec2(0.0, PIXEL);
    vec2 slope = vec2(stored_at(p - right).x - stored_at(p + right).x, stored_at(p - down).x - stored_at(p + down).x);
    vec3 normal = normalize(vec3(slope, 2.0 * PIXEL));
    float jitter = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));

    float crease = 0.0, spill = 0.0;
    for (int probe = 0; probe < 12; probe++) {
        float turn = 2.39996 * float(probe) + 6.28319 * jitter, reach = 2.0 + 1.9 * float(probe);
        vec3 there = stored_at(p + reach * vec2(cos(turn), sin(turn)));
        crease += there.z * bevel(there.x - height, 1.2 * reach) / 12.0;
        spill += there.y / 12.0;
    }

    // Where a layer is fading in, what is below it is more ground at much the same height.
    float gap = (1.0 - land.opacity) * smoothstep(180.0, 280.0, in_span(p));
    float sun = 1.0 - shadow_at(p, mix(height, -0.1 * RELIEF, gap), jitter);
    float facing = max(dot(normal, TO_SUN), 0.0);
    float glint = pow(max(dot(normal, normalize(TO_SUN + vec3(0.0, 0.0, 1.0))), 0.0), 36.0);
    vec3 lamps = GLOW * spill * step(0.001, dot(land.color, land.color));

    vec3 light = (SKYLIGHT * (0.6 + 0.4 * normal.z) + SUNLIGHT * facing * sun) * (1.0 - 1.1 * crease) + 2.4 * lamps;
    vec3 color = land.color * light + SUNLIGHT * land.gloss * 0.5 * glint * sun + 0.3 * lamps;
    // Dither, so that dark gradients do not band.
    color += (jitter - 0.5) / 255.0;

    // Where there is a gap, its shadow falls on whatever is below. A planet's air shines there too.
    float opacity = land.opacity + 0.42 * gap * (1.0 - sun);
    float is_air = step(dot(land.color, land.color), 0.0);
    gl_FragColor = vec4(color * land.opacity + land.light * max(land.opacity, is_air), opacity);
}
