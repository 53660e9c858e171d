// Decks of metal panels, alike on both sides, with a trench where there is a channel.

// Half the width of the outline, this far ahead.
float half_width(float ahead) {
    if (flood.z < 1.0) return 1e4;

    float period = 1.0, width = outline[0].x;
    for (int index = 1; index < 8; index++) {
        if (float(index) < flood.z) period = max(outline[index].y, 1.0);
    }
    ahead = mod(ahead, period);
    for (int index = 1; index < 8; index++) {
        vec2 from = outline[index - 1].xy, to = outline[index].xy;
        if (float(index) < flood.z && ahead >= from.y) width = mix(from.x, to.x, bevel(ahead - from.y, to.y - from.y));
    }
    return width;
}

// Cuts a square in two, again and again, and details the piece that a place is in.
void lay_panels(inout Surface metal, vec2 p, float size, float salt) {
    vec2 square = floor(p / size);
    vec2 low = square * size, high = low + size;
    vec4 rolls = dice(square + salt);

    for (int cut = 0; cut < 4; cut++) {
        vec2 span = high - low;
        if (cut > 1 && rolls.w < 0.3) break;

        vec2 axis = span.x > span.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        float line = dot(low + span * (0.35 + 0.3 * rolls.x), axis);
        float side = step(line, dot(p, axis));
        low = mix(low, vec2(line), axis * side);
        high = mix(high, vec2(line), axis * (1.0 - side));
        rolls = dice(floor(rolls.yz * 400.0) + 17.0 * side);
    }
    detail_panel(metal, p - 0.5 * (low + high), 0.5 * (high - low), rolls);
}

Surface shape(vec2 p) {
    vec2 at = vec2(abs(p.x - MIDDLE), p.y);
    float ahead = min(bake.z, 0.0) - p.y;
    float side = half_width(ahead) - at.x;
    float ends = in_span(p) - 20.0;
    float edge = min(min(side, ends), (ends + 90.0 - at.x) * 0.7);

    // Upper decks come one to a bay, in the middle or as a pair beside it.
    float bay_length = 2.6 * GRAIN;
    vec4 bay = dice(vec2(SEED, floor(p.y / bay_length)));
    float rim = 0.5 * channel.x * step(0.01, channel.y);
    vec2 half_deck = vec2(GRAIN * (0.3 + 0.45 * bay.x), bay_length * (0.26 + 0.17 * bay.y));
    float aside = rim > 0.0 ? rim + half_deck.x + 16.0 : step(0.5, bay.z) * (half_deck.x + 40.0);
    vec2 on_deck = vec2(at.x - aside, mod(p.y, bay_length) - 0.5 * bay_length);
    float deck = min(in_box(on_deck, half_deck, 0.3 * GRAIN), edge - 34.0);
    float tower = min(in_box(on_deck, half_deck * vec2(0.55, 0.5), 0.16 * GRAIN), deck - 16.0);

    float height = 0.2 + 0.22 * bevel(edge, 9.0) + 0.18 * bevel(deck, 9.0) + 0.18 * bevel(tower, 6.0);
    float trench = min(rim - at.x, edge - 24.0);
    height -= channel.y * 0.42 * (0.5 * bevel(trench, 5.0) + 0.5 * bevel(trench - 13.0, 5.0));
    Surface metal = Surface(height, ramp_at(height * 1.25) * grime(p), vec3(0.0), within(edge), 0.22);

    // Slopes are plain, and each level has panels of its own.
    float level = step(0.0, deck) + step(0.0, tower) + 3.0 * step(0.0, trench);
    float from_slopes = min(min(abs(deck - 4.5) - 4.5, abs(tower - 3.0) - 3.0), min(abs(trench - 9.0) - 9.0, edge - 18.0));
    if (from_slopes > 0.0) lay_panels(metal, at, GRAIN * (level > 2.5 ? 0.6 : 0.9), SEED + 31.0 * level);
    metal.color *= 0.6 + 0.4 * within(abs(from_slopes) - 0.6);

    float stripe = within(2.6 - abs(edge - 13.0)) + within(1.2 - abs(tower - 9.0)) * step(0.5, bay.w);
    metal.color = mix(metal.color, TRIM.rgb * grime(p), TRIM.a * min(stripe, 1.0));

    if (rim > 0.0) {
        float conduit = within(1.0 - abs(trench - 21.0)) * step(5.0, from_lines(p.y, 46.0));
        float lamp = within(1.7 - length(vec2(trench - 9.0, from_lines(p.y, 23.0))));
        metal.light += GLOW * (0.55 * conduit + 0.8 * lamp);
    }
    metal.light += GLOW * 0.8 * within(1.5 - length(vec2(edge - 4.5, from_lines(p.y, 64.0)))) * step(side, ends);
    return metal;
}
