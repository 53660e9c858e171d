// Hills that are cut into ledges, with woods of the trim colour.

Surface shape(vec2 p) {
    vec2 q = in_grains(p);
    vec2 warp = vec2(noise(q * 1.3 + 11.0), noise(q * 1.3 + 37.0));
    float hills = fine(q + 0.3 * warp);
    float valley = 1.0 - smoothstep(0.05, 1.2, across_channel(p) + 0.9 * hills);
    float smooth_height = COVER + 0.62 * hills * (1.0 - 0.6 * valley * channel.y) - channel.y * valley;

    float height = smooth_height, cliff = 0.0;
    if (STEPS > 0.0) {
        float ledge = floor(height * STEPS), beyond = height * STEPS - ledge;
        height = (ledge + mix(beyond, smoothstep(0.66, 0.96, beyond), 0.8)) / STEPS;
        cliff = smoothstep(0.6, 0.72, beyond) * (1.0 - smoothstep(0.9, 1.0, beyond));
    }

    float crags = coarse(p / 17.0 + 2.0 * warp), grit = noise(p / 2.6);
    float ripples = sin((p.x + 0.6 * p.y) / 2.4 + 26.0 * warp.x + 5.0 * crags) * smoothstep(0.0, 0.3, warp.y);
    height += ((2.2 + 4.0 * cliff) * (0.2 - abs(crags)) + 0.3 * grit + 0.22 * ripples) / RELIEF;

    float strata = sin(smooth_height * 150.0 + 5.0 * crags);
    vec3 color = ramp_at(smooth_height + 0.12 * crags + 0.14 * warp.y);
    color *= 1.0 + 0.12 * grit + cliff * (0.13 * strata - 0.16);

    if (TRIM.a > 0.0) {
        float thickness = noise(q * 2.7 + 5.0) + 0.6 * crags + 0.6 * (TRIM.a - 0.6) - 0.5 * cliff;
        thickness = smoothstep(-0.05, 0.2, thickness) * smoothstep(0.05, 0.1, smooth_height - flood.x);
        Cell tree = mosaic(p / 8.5);
        float crown = thickness * (0.5 + 0.3 * tree.dice.z) - length(tree.offset);
        height += 7.0 * sqrt(max(crown, 0.0)) / RELIEF;
        vec3 leaves = TRIM.rgb * (0.65 + 0.6 * tree.dice.w + 0.5 * grit) * vec3(1.0 + 0.5 * tree.dice.x, 1.0, 1.0);
        color = mix(color * (1.0 - 0.4 * thickness), leaves, within(crown * 8.5));
    }
    return Surface(height, color, vec3(0.0), ragged_ends(p, height), 0.04);
}
