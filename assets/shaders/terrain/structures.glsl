// What is laid over any form: its flood, and the structures that are built into it.

void add_flood(inout Surface land, vec2 p) {
    float depth = flood.x - land.height;
    if (flood.x <= 0.0 || depth < -0.03) return;

    float swell = coarse(p / vec2(46.0, 19.0));
    float wet = smoothstep(-0.002, 0.004, depth);
    vec4 liquid = mix(paints[3], paints[2], sqrt(smoothstep(0.0, 0.3, depth)));
    Surface pool = Surface(flood.x, liquid.rgb, vec3(0.0), land.opacity * liquid.a, 0.5);

    if (flood.y > 0.0) {
        // Lava shows between plates of crust, which thin where it runs deep.
        Cell crust = mosaic(p / 21.0 + 1.1 * vec2(swell, noise(p / 27.0)));
        float melt = flood.y * smoothstep(0.0, 0.1, depth) * (0.7 + 1.7 * noise(p / 70.0) + 0.5 * crust.dice.z);
        float heat = exp(-crust.border * 21.0 / (0.3 + 3.4 * melt * melt)) * clamp(0.25 + melt, 0.0, 1.0);
        pool.height += (1.6 * (1.0 - heat) + 0.5 * noise(p / 3.0)) / RELIEF;
        pool.light = GLOW * heat + vec3(0.12, 0.2, 0.03) * heat * heat * heat * heat;
        pool.gloss = 0.05;
    } else {
        float surf = 0.5 + 0.5 * sin(depth * 210.0 + 9.0 * swell);
        float foam = (1.0 - smoothstep(0.0, 0.05, depth)) * surf * surf * (0.5 + noise(p / 5.0));
        pool.height += (1.5 * swell + 0.3 * noise(p / vec2(6.0, 2.6))) / RELIEF;
        pool.color = mix(pool.color, land.color * paints[3].rgb * 3.0, 0.4 * (1.0 - smoothstep(0.0, 0.12, depth)));
        pool.color += vec3(0.3, 0.34, 0.34) * foam;
    }

    land.color *= 1.0 - 0.3 * smoothstep(-0.03, 0.0, depth);
    land = Surface(
        mix(land.height, pool.height, wet), mix(land.color, pool.color, wet), mix(land.light, pool.light, wet),
        mix(land.opacity, pool.opacity, wet), mix(land.gloss, pool.gloss, wet)
    );
}

// The kinds of structure, in the order of `Structure`.
const float ROAD = 0.0, RAIL = 1.0, PAD = 2.0, BLOCK = 3.0, DOME = 4.0, CRATER = 5.0;

// Every structure stands at one height, so that roads meet.
float deck_height() {
    return max(flood.x + 0.16, 0.46);
}

void add_structure(inout Surface land, vec2 p, vec4 ends, float kind, float radius) {
    vec2 reach = ends.zw - ends.xy;
    vec2 way = dot(reach, reach) > 1.0 ? normalize(reach) : vec2(0.0, 1.0);
    vec2 from_middle = p - 0.5 * (ends.xy + ends.zw);
    // x runs across it, and y along it.
    vec2 at = vec2(dot(from_middle, vec2(way.y, -way.x)), dot(from_middle, way));
    vec2 half_size = vec2(radius, radius + 0.5 * length(reach));
    float from_spine = length(vec2(at.x, max(abs(at.y) - half_size.y + radius, 0.0)));
    if (from_spine > 1.5 * radius + 16.0) return;

    if (kind == CRATER) {
        float out_by = from_spine / radius + 0.1 * noise(p / 14.0);
        float bowl = (1.0 - smoothstep(0.45, 1.0, out_by));
        land.height += radius * (0.16 * (1.0 - smoothstep(0.95, 1.4, out_by)) - 0.5 * bowl) / RELIEF;
        land.color *= 1.0 - 0.4 * bowl;
        return;
    }

    bool is_boxy = kind == PAD || kind == BLOCK;
    float depth = is_boxy ? in_box(at, half_size, 0.3 * radius) : radius - from_spine;
    vec3 concrete = mix(vec3(0.34, 0.35, 0.37), ramp[2].rgb, 0.25) * grime(p);
    Surface built = Surface(deck_height(), concrete, vec3(0.0), 1.0, 0.1);
    float rise = bevel(depth, 1.2) - bevel(depth - 3.0, 0.8);

    if (kind == ROAD) {
        float line = within(0.7 - abs(at.x)) * within(from_lines(at.y, 22.0) - 5.0);
        float ruts = 1.0 - 0.16 * (1.0 - smoothstep(0.0, 3.5, abs(abs(at.x) - 0.45 * radius)));
        built.color *= mix(1.0, 0.48 * ruts, within(depth - 3.2));
        built.color = mix(built.color, vec3(0.52, 0.45, 0.24), line);
        built.light = vec3(0.7, 0.55, 0.3) * within(1.1 - length(vec2(depth - 1.7, from_lines(at.y, 44.0))));
    } else if (kind == RAIL) {
        float sleeper = within(1.7 - from_lines(at.y, 8.0)) * within(0.7 * radius - abs(at.x));
        float rail = within(1.0 - abs(abs(at.x) - 0.45 * radius));
        built.color *= mix(1.0, 0.42 + 0.2 * noise(p / 1.5), within(depth - 3.2));
        built.color = mix(mix(built.color, vec3(0.27, 0.2, 0.15), sleeper), vec3(0.55, 0.56, 0.6), rail);
        rise += max(0.7 * sleeper, 1.6 * rail);
    } else if (kind == PAD) {
        vec2 slab = floor(at / 26.0);
        float joint = within(min(from_lines(at.x + 13.0, 26.0), from_lines(at.y + 13.0, 26.0)) - 0.5);
        float border = within(1.8 - abs(depth - 7.0)) * within(from_lines(at.x + at.y, 12.0) - 2.6);
        built.color *= (0.68 + 0.2 * dice(slab).x) * (0.72 + 0.28 * joint);
        built.color = mix(built.color, vec3(0.5, 0.4, 0.14), 0.8 * border);
    } else if (kind == BLOCK) {
        float bays = max(floor(half_size.y / radius), 1.0), bay_length = 2.0 * (half_size.y - 4.0) / bays;
        float along = at.y + half_size.y - 4.0;
        vec4 rolls = dice(floor(ends.xy) + floor(along / bay_length));
        built.color *= mix(vec3(0.95, 0.8, 0.68), vec3(0.72, 0.9, 1.0), dice(floor(ends.xy)).x);
        rise += 0.7 * radius * bevel(depth, 2.0);
        if (depth > 4.0) {
            vec2 on_roof = vec2(at.x, mod(along, bay_length) - 0.5 * bay_length);
            detail_panel(built, on_roof, vec2(radius - 4.0, 0.5 * bay_length), rolls * vec4(1.0, 1.0, 0.66, 1.0));
        }
    } else {
        float shell = max(depth - 4.0, 0.0), rib = within(from_lines(atan(at.x, at.y + 0.001) * 1.9099, 1.0) * from_spine * 0.52 - 0.5);
        rise += 0.75 * sqrt(shell * max(2.0 * (radius - 4.0) - shell, 0.0)) + 1.5 * within(0.22 * radius - from_spine);
        built.color *= mix(1.0, 0.85 + 0.5 * rib, within(depth - 4.0));
        built.light = 0.8 * GLOW * within(1.6 - from_spine);
        built.gloss = 0.45;
    }
    built.height += rise / RELIEF;

    // Higher ground is cut back to meet it.
    land.height = mix(land.height, min(land.height, deck_height()), smoothstep(-15.0, -2.0, depth) * step(kind, PAD));
    float cover = within(depth);
    land = Surface(
        mix(land.height, built.height, cover), mix(land.color, built.color, cover), mix(land.light, built.light, cover),
        mix(land.opacity, 1.0, cover), mix(land.gloss, built.gloss, cover)
    );
}

Surface surface_at(vec2 p) {
    Surface land = shape(p);
    add_flood(land, p);

    for (int index = 0; index < 16; index++) {
        if (float(index) >= channel.w) break;
        add_structure(land, p, structure_ends[index], structure_looks[index].x, structure_looks[index].y);
    }
    return land;
}
