#version 100
attribute vec2 position;
attribute vec2 texel;
attribute vec4 color;
uniform vec2 to_clip;
varying mediump vec4 tint;
varying highp vec2 uv;

void main() {
    gl_Position = vec4(position * to_clip + vec2(-1.0, 1.0), 0.0, 1.0);
    uv = texel / 65535.0;
    tint = color / 255.0;
}
