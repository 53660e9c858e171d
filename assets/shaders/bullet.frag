#version 100
uniform mediump float opacity;
varying highp vec2 uv;
uniform sampler2D image;

void main() {
    gl_FragColor = texture2D(image, uv) * opacity;
}
