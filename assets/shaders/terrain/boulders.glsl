// Loose lumps, each cut by random planes.

Surface shape(vec2 p) {
    vec2 q = in_grains(p);
    vec2 square = floor(q);
    vec4 rolls = dice(square), more = dice(square + 71.0);

    float radius = 0.11 + 0.29 * rolls.z * rolls.z;
    vec2 offset = q - square - 0.5 - (rolls.xy - 0.5) * (1.0 - 2.45 * radius);
    vec2 centre = p - offset * GRAIN;
    float valley = channel.y * (1.0 - smoothstep(0.5, 1.1, across_channel(centre)));
    float is_there = step(rolls.w, COVER - valley) * step(GRAIN, in_span(centre));

    vec2 at = offset / radius;
    float edge = 1.2 - length(at), top = 0.85 + dot(at, more.xy - 0.5) * 0.5;
    for (int side = 0; side < 9; side++) {
        vec4 cut = dice(square + 13.0 * float(side + 1));
        float turn = 0.698 * (float(side) + 0.8 * cut.x) + 6.0 * more.z;
        float outward = dot(at, vec2(cos(turn), sin(turn)));
        float skew = dot(at, vec2(cos(turn + 0.4), sin(turn + 0.4)));
        edge = min(edge, 0.78 + 0.3 * cut.y - outward);
        top = min(top, 0.86 + 0.25 * cut.w - (0.3 + 0.45 * cut.z) * skew);
    }

    float frost = coarse(p / 14.0);
    float height = max(min(top, 0.1 + 2.1 * edge), 0.0) * radius * GRAIN + 1.4 * frost;
    vec3 color = ramp_at(0.25 + 0.45 * top + 0.3 * (more.w - 0.5) + 0.4 * frost);
    return Surface(height / RELIEF, color, vec3(0.0), is_there * within(edge * radius * GRAIN), 0.3);
}
