// A globe with seas, land and cloud, a night side, and a thin bright air. It has its own light.

Surface shape(vec2 p) {
    vec2 at = (p - CENTRE) / GRAIN;
    float radius = length(at);
    vec3 normal = vec3(at, sqrt(max(1.0 - radius * radius, 0.0)));
    vec2 map = at / (0.55 + normal.z) * 3.4 + SEED;

    vec2 warp = vec2(coarse(map * 1.7 + 9.0), coarse(map * 1.7 + 29.0));
    float land = fine(map + 0.5 * warp) + 0.6 * (COVER - 0.5);
    float cloud = smoothstep(0.0, 0.34, fine(map * vec2(1.3, 2.6) + 1.5 * warp + 40.0));
    vec3 color = ramp_at(0.3 * smoothstep(-0.25, 0.0, land) + 0.35 * smoothstep(0.0, 0.02, land) + 1.3 * max(land, 0.0));
    color = mix(color, TRIM.rgb, cloud * TRIM.a);

    float sun = dot(normal, vec3(-0.56, -0.72, 0.41));
    float day = smoothstep(-0.15, 0.75, sun);
    color = color * (0.07 + day) + GLOW * pow(1.0 - normal.z, 3.0) * (0.08 + 0.6 * day);

    float globe = within((1.0 - radius) * GRAIN);
    vec3 air = GLOW * exp(min(1.0 - radius, 0.0) * GRAIN / 13.0) * (0.08 + 0.6 * smoothstep(-0.3, 0.8, sun / max(radius, 1.0)));
    return Surface(0.0, vec3(0.0), mix(air, color, globe), globe, 0.0);
}
