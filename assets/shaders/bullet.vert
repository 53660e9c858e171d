#version 100
// Places one corner of one bullet. Turning and flaring it here leaves the processor little to do.
attribute vec4 corner;
attribute vec2 place;
// Which way it flies, counted from 128, its age in ticks, and which of the pictures it has.
attribute vec4 look;
// From `place` to clip space: a scale, and an offset.
uniform vec4 to_clip;
// How many ticks a flare lasts, and the opacity.
uniform vec2 style;
uniform vec4 bounds[4];
uniform vec4 texels[4];
varying mediump vec4 tint;
varying highp vec2 uv;

void main() {
    int kind = int(look.w);
    vec2 local = mix(bounds[kind].xy, bounds[kind].zw, corner.xy), ahead = normalize(look.xy - vec2(128.0, 128.01));
    float flare = 1.0 + 0.6 * max(1.0 - look.z / style.x, 0.0);
    vec2 at = place + flare * (local.x * vec2(-ahead.y, ahead.x) - local.y * ahead);
    gl_Position = vec4(at * to_clip.xy + to_clip.zw, 0.0, 1.0);
    uv = mix(texels[kind].xy, texels[kind].zw, corner.xy) / 65535.0;
    tint = vec4(style.y);
}
