#version 100
// What every form of terrain shares. A program is this file, one form's `shape`, `structures.glsl`
// and `light.glsl`. Lengths are in field units, heights are shares of the relief, and y runs down.
precision highp float;
varying highp vec2 uv;
uniform sampler2D heights;
// The corner and the size of what is being baked, and of what `heights` holds.
uniform vec4 area;
uniform vec4 heights_area;
// Which pass this is, the size of a pixel, and the y at which the layer starts and ends.
uniform vec4 bake;
// The seed, the grain, the relief and the steps.
uniform vec4 build;
// The cover, the middle of the field, and the centre.
uniform vec4 placing;
// The channel's width, depth and wander, and how many structures there are.
uniform vec4 channel;
// The flood's level and heat, and how many points the outline has.
uniform vec4 flood;
uniform vec4 ramp[4];
// The trim, the glow, and the flood where it is deep and shallow.
uniform vec4 paints[4];
uniform vec4 outline[8];
// Both ends of each structure, and then its kind and its radius.
uniform vec4 structure_ends[16];
uniform vec4 structure_looks[16];

#define PIXEL bake.y
#define SEED build.x
#define GRAIN build.y
#define RELIEF build.z
#define STEPS build.w
#define COVER placing.x
#define MIDDLE placing.y
#define CENTRE placing.zw
#define TRIM paints[0]
#define GLOW paints[1].rgb

struct Surface {
    float height;
    vec3 color;
    // What it gives off by itself.
    vec3 light;
    float opacity;
    float gloss;
};

// Whole-number arithmetic that stays exact in a float, so every graphics card draws the same land.
vec4 shuffle(vec4 n) {
    return floor(mod((n + 577.0) * n + 0.5, 2039.0));
}

// Four numbers from 0 to 1 for a cell.
vec4 dice(vec2 cell) {
    vec2 wrapped = floor(mod(cell + 0.5, 509.0));
    vec4 row = shuffle(vec4(wrapped.x * 3.0) + vec4(0.0, 101.0, 211.0, 307.0));
    return fract(shuffle(row + wrapped.y * 3.0) * 0.381966);
}

// Smooth hills from about -0.5 to 0.5, one to a unit.
float noise(vec2 p) {
    vec2 cell = floor(p), t = p - cell;
    vec4 x = floor(mod(cell.x + vec4(0, 1, 0, 1) + 0.5, 509.0));
    vec4 y = floor(mod(cell.y + vec4(0, 0, 1, 1) + 0.5, 509.0));
    vec4 corners = shuffle(shuffle(x * 3.0) + y * 3.0);
    vec4 slope_x = fract(corners * 0.381966) - 0.5, slope_y = fract(corners * 0.754878) - 0.5;
    vec4 rises = slope_x * (t.x - vec4(0, 1, 0, 1)) + slope_y * (t.y - vec4(0, 0, 1, 1));

    t = t * t * t * (10.0 + t * (6.0 * t - 15.0));
    vec2 rows = mix(rises.xz, rises.yw, t.x);
    return 2.0 * mix(rows.x, rows.y, t.y);
}

const mat2 OCTAVE = mat2(1.71, 1.09, -1.09, 1.71);

float coarse(vec2 p) {
    vec2 q = OCTAVE * p;
    return 0.6 * noise(p) + 0.3 * noise(q) + 0.15 * noise(OCTAVE * q);
}

float fine(vec2 p) {
    return coarse(p) + 0.125 * coarse(OCTAVE * (OCTAVE * (OCTAVE * p)));
}

// A place in grains, moved by the seed.
vec2 in_grains(vec2 p) {
    return p / GRAIN + mod(SEED * vec2(7.31, 3.77), 97.0);
}

// The cell of a random mosaic that a place is in.
struct Cell {
    vec4 dice;
    // From its centre to the place.
    vec2 offset;
    // How far the place is from its border.
    float border;
};

Cell mosaic(vec2 p) {
    vec2 square = floor(p);
    Cell nearest = Cell(vec4(0.0), vec2(9.0), 0.0);
    vec2 second = vec2(9.0);

    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            vec2 neighbour = square + vec2(x, y);
            vec4 rolls = dice(neighbour);
            vec2 offset = p - neighbour - 0.1 - 0.8 * rolls.xy;
            if (dot(offset, offset) < dot(nearest.offset, nearest.offset)) {
                second = nearest.offset;
                nearest = Cell(rolls, offset, 0.0);
            } else if (dot(offset, offset) < dot(second, second)) {
                second = offset;
            }
        }
    }
    nearest.border = dot(0.5 * (nearest.offset + second), normalize(second - nearest.offset));
    return nearest;
}

// 1 where a distance is above 0 and 0 where it is below, with a smooth edge.
float within(float depth) {
    return clamp(depth / PIXEL + 0.5, 0.0, 1.0);
}

// Rises from 0 at an edge to 1 at `width` inside it.
float bevel(float depth, float width) {
    return clamp(depth / width, 0.0, 1.0);
}

// How far a place is from the nearest of a row of lines.
float from_lines(float place, float spacing) {
    return abs(mod(place, spacing) - 0.5 * spacing);
}

// How deep a place is in a box about the origin, whose corners are cut off.
float in_box(vec2 p, vec2 half_size, float cut) {
    vec2 room = half_size - abs(p);
    return min(min(room.x, room.y), (room.x + room.y - cut) * 0.7071);
}

vec3 ramp_at(float share) {
    float place = clamp(share, 0.0, 1.0) * 3.0;
    vec3 color = mix(ramp[0].rgb, ramp[1].rgb, clamp(place, 0.0, 1.0));
    color = mix(color, ramp[2].rgb, clamp(place - 1.0, 0.0, 1.0));
    return mix(color, ramp[3].rgb, clamp(place - 2.0, 0.0, 1.0));
}

// 0 along the middle of the channel, and 1 at its rims.
float across_channel(vec2 p) {
    float winding = 0.65 * sin(p.y / 260.0) + 0.35 * sin(p.y / 113.0 + 1.3);
    return abs(p.x - MIDDLE * (1.0 + channel.z * winding)) / (0.5 * channel.x);
}

// How far a place is from both ends of the layer.
float in_span(vec2 p) {
    return min(bake.z - p.y, p.y - bake.w);
}

// Natural terrain comes and goes along a ragged line, its high ground first.
float ragged_ends(vec2 p, float height) {
    float depth = in_span(p);
    if (depth > 260.0) return 1.0;
    return smoothstep(50.0, 110.0, depth + 110.0 * coarse(p / 90.0) + 70.0 * (height - 0.5)) * bevel(depth, 10.0);
}

// Gives a metal panel its seam, and perhaps a vent, a hatch, a port or lamps.
void detail_panel(inout Surface metal, vec2 p, vec2 half_size, vec4 rolls) {
    float depth = in_box(p, half_size, 0.0), rise = 0.0;
    float small = min(half_size.x, half_size.y);
    metal.color *= (0.84 + 0.3 * rolls.x) * (0.5 + 0.5 * within(depth - 0.6));

    if (rolls.z < 0.13) {
        float vent = within(in_box(p, min(half_size - 4.0, vec2(20.0, 13.0)), 2.0));
        float slat = bevel(from_lines(p.y, 4.0), 2.0);
        rise = vent * (1.6 * slat - 3.0);
        metal.color *= 1.0 - vent * (0.72 - 0.45 * slat);
    } else if (rolls.z < 0.34) {
        float hatch = in_box(p, half_size - 5.0, 6.0);
        rise = (2.0 + 5.0 * rolls.w) * bevel(hatch, 2.5) - bevel(hatch - 7.0, 1.0);
        metal.color *= 1.0 + 0.14 * within(hatch);
    } else if (rolls.z < 0.42) {
        float port = min(small - 4.0, 15.0) - length(p);
        rise = 3.0 * bevel(port, 1.5) - 4.5 * bevel(port - 3.5, 1.5);
        metal.color *= 1.0 - 0.5 * within(port - 4.0);
        metal.light += 0.5 * GLOW * within(1.6 - length(p)) * step(8.0, small);
    } else if (rolls.z < 0.58) {
        vec2 from_lamp = vec2(from_lines(p.x, 5.0), p.y + half_size.y - 5.0);
        float lamp = within(1.1 - length(from_lamp)) * step(abs(p.x), min(half_size.x - 4.0, 10.0));
        metal.light += lamp * mix(GLOW, vec3(0.9, 0.75, 0.45), step(0.4, rolls.w)) * 0.75;
    } else if (rolls.z < 0.66) {
        float pipe = 2.4 - from_lines(p.x, 6.0);
        float bed = within(in_box(p, vec2(min(half_size.x - 3.0, 9.0), half_size.y - 3.0), 0.0));
        rise = bed * 1.8 * sqrt(max(pipe, 0.0));
        metal.color *= 1.0 - 0.45 * bed * within(-pipe);
    } else if (rolls.z < 0.7) {
        float band = within(in_box(p - vec2(0.0, half_size.y - 6.0), vec2(half_size.x - 3.0, 3.0), 0.0));
        metal.color = mix(metal.color, TRIM.rgb * within(from_lines(p.x + p.y, 9.0) - 2.2), 0.7 * band * TRIM.a);
    }

    float rivet = within(0.8 - length(half_size - 3.0 - abs(p)));
    metal.height += (rise + 0.6 * rivet + (0.9 + 1.4 * rolls.y) * bevel(depth, 1.4)) / RELIEF;
}

// Stains and scuffs.
float grime(vec2 p) {
    return 1.0 + 0.3 * coarse(p / 70.0) + 0.12 * noise(p / vec2(3.0, 40.0)) + 0.06 * noise(p / 1.7);
}
