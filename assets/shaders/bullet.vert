#version 100
// Places one corner of one bullet. Turning and flaring it here leaves the processor little to do.
attribute vec4 corner;
attribute vec2 place;
// Which way it flies, counted from 128, its age in ticks, and which of the pictures it has.
attribute vec4 look;
// From `place` to clip space: a scale, and an offset.
uniform vec4 to_clip;
uniform float flare_ticks;
uniform vec4 bounds[4];
uniform vec4 texels[4];
varying highp vec2 uv;

void main() {
    // A software renderer looks a varying place up in an array one vertex at a time, and multiplies four at once.
    vec4 kind = vec4(equal(look.wwww, vec4(0.0, 1.0, 2.0, 3.0)));
    vec4 bound = mat4(bounds[0], bounds[1], bounds[2], bounds[3]) * kind;
    vec4 texel = mat4(texels[0], texels[1], texels[2], texels[3]) * kind;

    vec2 local = mix(bound.xy, bound.zw, corner.xy), ahead = normalize(look.xy - vec2(128.0, 128.01));
    float flare = 1.0 + 0.6 * max(1.0 - look.z / flare_ticks, 0.0);
    vec2 at = place + flare * (local.x * vec2(-ahead.y, ahead.x) - local.y * ahead);
    gl_Position = vec4(at * to_clip.xy + to_clip.zw, 0.0, 1.0);
    uv = mix(texel.xy, texel.zw, corner.xy) / 65535.0;
}
