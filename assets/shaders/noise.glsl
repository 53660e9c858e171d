#version 100
// The start of each shader that bakes cloud.
precision highp float;

// Whole-number arithmetic that stays exact in a float, so every graphics card draws the same sky.
vec4 shuffle(vec4 n) {
    return floor(mod((n + 577.0) * n + 0.5, 2039.0));
}

float noise(vec2 p) {
    vec2 cell = floor(p), t = p - cell;
    t = t * t * (3.0 - 2.0 * t);
    vec4 x = floor(mod(cell.x + vec4(0, 1, 0, 1) + 0.5, 509.0));
    vec4 y = floor(mod(cell.y + vec4(0, 0, 1, 1) + 0.5, 509.0));
    vec4 corners = fract(shuffle(shuffle(x * 3.0) + y * 3.0) * 0.381966);
    vec2 rows = mix(corners.xz, corners.yw, t.x);
    return mix(rows.x, rows.y, t.y);
}

const mat2 OCTAVE = mat2(1.71, 1.09, -1.09, 1.71);

float coarse(vec2 p) {
    vec2 q = OCTAVE * p;
    return 0.57 * noise(p) + 0.29 * noise(q) + 0.14 * noise(OCTAVE * q);
}

float fine(vec2 p) {
    return 0.84 * coarse(p) + 0.16 * coarse(OCTAVE * (OCTAVE * (OCTAVE * p)));
}
