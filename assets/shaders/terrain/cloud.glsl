// Billows that thin away at their edges. The top colour's alpha is the opacity of the thickest.

Surface shape(vec2 p) {
    vec2 q = in_grains(p);
    vec2 warp = vec2(noise(q * 2.0 + 3.0), noise(q * 2.0 + 23.0));
    float billows = abs(noise(q * 5.0 + warp)) + 0.5 * abs(noise(q * 11.0 - warp));
    float valley = channel.y * (1.0 - smoothstep(0.3, 1.2, across_channel(p)));
    float thickness = coarse(q + 0.25 * warp) + 0.2 * billows + 0.8 * (COVER - 0.55 - valley);

    float opacity = smoothstep(0.0, 0.3, thickness) * ramp[3].a * ragged_ends(p, 0.5);
    return Surface(0.4 + 0.5 * thickness, ramp_at(thickness * 3.0), vec3(0.0), opacity, 0.0);
}
