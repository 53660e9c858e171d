#version 100
// Everything is premultiplied, so a colour with no alpha adds light, in the same batch as the rest.
varying mediump vec4 tint;
varying highp vec2 uv;
uniform sampler2D image;

void main() {
    gl_FragColor = texture2D(image, uv) * tint;
}
