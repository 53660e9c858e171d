// Six-sided cells. Some are capped, some are open, and some hold something that glows.

Surface shape(vec2 p) {
    const vec2 LATTICE = vec2(1.0, 1.73205);
    vec2 q = (p - CENTRE) / GRAIN;
    vec2 even = mod(q, LATTICE) - 0.5 * LATTICE, odd = mod(q + 0.5 * LATTICE, LATTICE) - 0.5 * LATTICE;
    vec2 at = dot(even, even) < dot(odd, odd) ? even : odd;
    vec2 centre = q - at;
    vec4 rolls = dice(floor(centre * vec2(2.0, 1.1547) + 0.5) + SEED);

    float depth = (0.5 - max(abs(at.x), dot(abs(at), vec2(0.5, 0.86603)))) * GRAIN;
    float lie = noise(centre * GRAIN / 190.0 + SEED) + 0.35 * (rolls.x - 0.5);
    float rim = 0.5 + 0.12 * floor(lie * 4.0 + 0.5), wall = 0.11 * GRAIN;
    float wax = coarse(p / 13.0), inside = bevel(depth - wall, 3.0);

    Surface cell = Surface(rim + 2.5 * sqrt(bevel(depth, 2.5)) / RELIEF, ramp_at(rim + 0.2), vec3(0.0), ragged_ends(p, rim), 0.3);
    float dome = 1.0 - dot(at, at) * 5.0;
    if (lie > 0.5 - COVER) {
        float ribs = bevel(from_lines(depth, 0.13 * GRAIN), 1.0);
        cell.height += inside * (0.16 * GRAIN * dome + 0.7 * ribs - 3.0) / RELIEF;
        cell.color = mix(cell.color, ramp_at(0.35 + 0.35 * rolls.y) * (0.8 + 0.2 * ribs), inside);
    } else if (rolls.z < 0.3) {
        cell.height -= 0.14 * inside;
        cell.color = mix(cell.color, TRIM.rgb * 0.5, inside);
        cell.light = GLOW * inside * (0.1 + 0.3 * rolls.w) * max(0.4 + dome + 1.4 * wax, 0.0);
    } else {
        cell.height -= inside * (0.3 + 0.15 * bevel(depth - wall, 0.3 * GRAIN));
        cell.color = mix(cell.color, ramp[0].rgb, inside);
    }

    cell.height += 0.8 * wax / RELIEF;
    cell.color *= (1.0 + 0.3 * wax) * (0.55 + 0.45 * within(depth - 0.6));
    return cell;
}
