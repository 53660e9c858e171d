// Bakes one backdrop: two layers of warped cloud, and pillars of dust with lit edges. y runs down.
varying highp vec2 uv;
uniform vec3 cloud;
uniform vec3 accent;
uniform vec3 dust;
// The seed, the cloud cover and the height of the pillars.
uniform vec3 shape;

// The distance to a tapering column that rises from the bottom edge.
float pillar(vec2 p, float x, float height, float width, float lean) {
    float top = 1.0 - height * shape.z * 0.62, depth = max(p.y - top, 0.0);
    return length(vec2(p.x - x + lean * depth, min(p.y - top, 0.0))) - width * (0.7 + 1.7 * depth);
}

void main() {
    vec2 p = uv * 3.2 + mod(shape.x * vec2(7.31, 3.77), 97.0);
    vec2 warp = vec2(coarse(p * 1.3 + 11.0), coarse(p * 1.3 + 37.0)) - 0.5;
    float body = fine(p + 1.5 * warp), wisps = fine(p * 2.6 + 2.6 * warp.yx + 19.0);
    float edge = 0.66 - 0.42 * shape.y;
    float lit = smoothstep(edge - 0.14, edge + 0.24, body);
    float second = smoothstep(0.44, 0.78, 0.6 * coarse(p * 0.8 - warp + 53.0) + 0.4 * wisps);

    vec3 color = vec3(0.012, 0.014, 0.045) + 0.07 * cloud;
    color += cloud * lit * (0.16 + 0.95 * wisps * wisps + 0.25 * body);
    color += accent * second * (0.85 - 0.6 * lit);
    float filament = 1.0 - abs(2.0 * wisps - 1.0);
    color += (cloud + accent) * 0.16 * pow(filament, 9.0) * lit * (0.3 + second);
    color *= 1.0 - 0.5 * smoothstep(0.52, 0.72, body - warp.x * 0.5) * (1.0 - smoothstep(0.3, 0.55, wisps));

    if (shape.z > 0.0) {
        float grain = fine(p * 5.0 + warp * 2.0), lean = fract(shape.x * 0.37) - 0.5;
        vec2 q = uv + 0.10 * warp + 0.075 * (vec2(grain, wisps) - 0.5);
        float gap = min(pillar(q, 0.37, 0.92, 0.058, 0.10 * lean), pillar(q, 0.63, 0.74, 0.048, 0.18));
        gap = min(gap, min(pillar(q, 0.78, 0.56, 0.040, -0.1), pillar(q, 0.14, 0.50, 0.05, 0.1)));
        color += mix(dust, cloud, 0.55) * 0.36 * exp(-max(gap, 0.0) * 24.0) * (0.3 + grain);
        vec3 inside = dust * (0.07 + 0.20 * grain * wisps + 0.85 * exp(min(gap, 0.0) * 62.0) * (0.25 + grain));
        color = mix(color, inside + 0.03 * cloud, (1.0 - smoothstep(-0.007, 0.006, gap)));
    }
    // Dither, so that dark gradients do not band.
    gl_FragColor = vec4(color + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
}
