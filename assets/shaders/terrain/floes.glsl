// Flat slabs with cracks between them. With steps, they stand at different heights, as columns do.

Surface shape(vec2 p) {
    vec2 q = in_grains(p);
    float drifts = coarse(p / 46.0), grit = noise(p / 2.4);
    Cell slab = mosaic(q + vec2(drifts, noise(p / 31.0)) * min(9.0 / GRAIN, 0.08));

    // Each slab is there or not as a whole, so it goes by the place of its centre.
    vec2 centre = p - slab.offset * GRAIN;
    float valley = channel.y * (1.0 - smoothstep(0.3, 1.2, across_channel(centre)));
    float lie = COVER + 0.5 * noise(centre / 210.0) - valley;
    float is_there = step(slab.dice.z, 1.25 * lie) * step(40.0 + 90.0 * slab.dice.w, in_span(centre) + 60.0 * flood.x);

    float gap = 0.5 + 0.07 * GRAIN * (1.0 - clamp(lie, 0.0, 1.0));
    float depth = slab.border * GRAIN - gap;
    float level = STEPS > 0.0 ? floor((0.7 * lie + 0.3 * slab.dice.w) * STEPS + 0.5) / STEPS : 0.42 + 0.1 * slab.dice.w;
    float tilt = dot(slab.offset, slab.dice.xy - 0.5) * GRAIN * 0.22;

    float crack = (1.0 - bevel(mosaic(q * 3.1 + 0.4 * drifts).border * GRAIN / 3.1, 1.1)) * smoothstep(-0.05, 0.15, drifts);
    float top = level + (tilt + 4.0 * drifts + 0.9 * noise(p / vec2(17.0, 5.0) + 3.0 * drifts) + 0.25 * grit - crack) / RELIEF;
    // The foot of a slab shows through the water around it.
    float foot = flood.x - 0.3 + 0.28 * bevel(depth + gap, gap);
    float height = mix(mix(flood.x - 0.3 + 0.1 * drifts, foot, is_there), top, is_there * sqrt(bevel(depth, 3.5)));

    vec3 color = ramp_at(0.1 + 0.45 * bevel(depth + 12.0 * drifts, 9.0) + 0.5 * (level - 0.3) + 0.3 * slab.dice.x + 0.35 * drifts);
    color *= (1.0 + 0.08 * grit) * (1.0 - 0.25 * crack);
    return Surface(height, color, vec3(0.0), ragged_ends(p, 0.5), 0.18);
}
