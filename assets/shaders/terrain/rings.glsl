// A floor of rings about a centre, each of tiles, with lit channels between some of them.

Surface shape(vec2 p) {
    vec2 at = p - CENTRE;
    float radius = length(at), turn = atan(at.x, at.y + 0.001) / 6.28319 + 0.5;
    float ring_width = 0.25 * GRAIN, spokes = max(STEPS, 4.0);

    float ring = floor(radius / ring_width), across = radius - (ring + 0.5) * ring_width;
    vec4 ring_rolls = dice(vec2(ring, SEED));
    float tiles_to_a_spoke = 1.0 + floor(ring * (3.0 + 3.0 * ring_rolls.x) / spokes);
    float tiles = spokes * tiles_to_a_spoke;
    float tile_width = 6.28319 * radius / tiles;
    float along = (fract(turn * tiles) - 0.5) * tile_width;
    // The tiles between each pair of spokes are the same.
    vec4 rolls = dice(vec2(ring + 40.0 + SEED, mod(floor(turn * tiles) + 0.5, tiles_to_a_spoke) - 0.5));

    float height = COVER + 0.42 * (ring_rolls.y - 0.5);
    vec3 color = ramp_at(0.1 + 0.8 * ring_rolls.y + 0.2 * (rolls.w - 0.5));
    Surface floor_tile = Surface(height, color * grime(p), vec3(0.0), 1.0, 0.35);
    detail_panel(floor_tile, vec2(along, across), 0.5 * vec2(tile_width, ring_width), rolls);

    float groove = (3.5 - (0.5 * ring_width - across)) * step(mod(ring, 3.0), 0.5) - step(0.5, mod(ring, 3.0));
    floor_tile.height -= 6.0 * bevel(groove, 1.5) / RELIEF;
    floor_tile.light = mix(floor_tile.light, GLOW * (0.5 + 0.5 * noise(p / 30.0)), within(groove - 1.6));

    // The spokes are beams, which bridge any ring that is flooded.
    float from_spoke = from_lines(turn * spokes + 0.5, 1.0) * 6.28319 * radius / spokes;
    float beam = min(8.0 - from_spoke, radius - ring_width);
    float top = COVER + 0.26 + (2.0 * bevel(beam, 2.5) - bevel(beam - 5.0, 1.0)) / RELIEF;
    vec3 paint = mix(ramp[2].rgb, TRIM.rgb, TRIM.a * within(beam - 5.0)) * grime(p);
    floor_tile.height = mix(floor_tile.height, top, within(beam));
    floor_tile.color = mix(floor_tile.color, paint * (0.6 + 0.4 * within(from_lines(radius, 30.0) - 0.6)), within(beam));
    floor_tile.light *= 1.0 - within(beam);
    floor_tile.opacity = ragged_ends(p, 0.5);
    return floor_tile;
}
