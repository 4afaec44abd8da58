// One cell of a piece. Its outline comes from its neighbours, so that a piece is drawn as one slab.
// The variant draws remnants and stone.
// a: surface, the eight neighbours as bits, flash, pattern
// b: the cell's place from the middle of its piece (xy), grain seed or a ghost's strength, grey

const ENAMEL = 0;
const REMNANT = 1;
const STONE = 2;
const GHOST = 3;

const GAP = 0.028;
const BEVEL = 0.165;

// How far inside the piece a point of the cell is, in x, and the outward direction, in yz.
fn inside_piece(p: vec2f, neighbours: u32, radius: f32) -> vec3f {
    let right = u32(p.x >= 0.0);
    let up = u32(p.y >= 0.0);
    let beside = ((neighbours >> right) & 1u) != 0u;
    let above = ((neighbours >> (2u + up)) & 1u) != 0u;
    let diagonal = ((neighbours >> (4u + right + 2u * up)) & 1u) != 0u;
    if beside && above && !diagonal {
        let to_corner = (0.5 - abs(p)) * (vec2f(f32(right), f32(up)) * 2.0 - 1.0);
        let distance = max(length(to_corner), 1e-4);
        return vec3f(min(distance, 0.5) - GAP, to_corner / distance);
    }
    let box = inside_box(p, select(vec2f(0.5 - GAP), vec2f(4.0), vec2<bool>(beside, above)), radius);
    return vec3f(min(box.x, 0.5 - GAP), box.yz);
}

// The distance to a mark that tells each colour apart by shape.
fn pattern(p: vec2f, index: i32) -> f32 {
    let q = abs(p);
    switch index {
        case 0: { return max(q.x - 0.19, q.y - 0.05); }
        case 1: { return abs(length(p) - 0.14) - 0.04; }
        case 2: { return max(q.x * 0.866 + p.y * 0.5, -p.y) - 0.10; }
        case 3: { return max(abs(p.x - p.y) * 0.707 - 0.05, abs(p.x + p.y) * 0.707 - 0.21); }
        case 4: { return max(abs(q.x - q.y) * 0.707 - 0.04, max(q.x, q.y) - 0.16); }
        case 5: { return max(q.x, q.y) - 0.12; }
        case 6: { return max(min(q.x, q.y) - 0.045, max(q.x, q.y) - 0.18); }
        default: { return length(vec2f(q.x - 0.11, p.y)) - 0.07; }
    }
}

// The distance to the nearest crack, in x, and that shard's own random numbers, in yz.
fn shards(p: vec2f) -> vec3f {
    let base = floor(p - 0.5);
    var nearest = vec2f(9.0);
    var runner_up = vec2f(9.0);
    var own = vec2f(0.0);
    for (var index = 0; index < 4; index++) {
        let tile = base + vec2f(f32(index & 1), f32(index >> 1u));
        let random = hash2(tile);
        let offset = tile + 0.17 + 0.66 * random - p;
        if dot(offset, offset) < dot(nearest, nearest) {
            runner_up = nearest;
            nearest = offset;
            own = random;
        } else if dot(offset, offset) < dot(runner_up, runner_up) {
            runner_up = offset;
        }
    }
    return vec3f(dot(0.5 * (nearest + runner_up), normalize(runner_up - nearest)), own);
}

fn enamel(base: vec3f, p: vec2f, in_piece: vec2f, edge: vec3f, pixel: f32) -> vec3f {
    let on_face = cover(edge.x - BEVEL, pixel);

    // The face: light sinks into the glass and returns from an engine-turned ground.
    var glow = 0.30 + 0.50 * smoothstep(BEVEL, 0.52, edge.x) + 0.07 * (in_piece.y - 0.5 * in_piece.x);
    if !DIRECT {
        let radius = max(length(in_piece), 1e-3);
        let angle = atan2(in_piece.y, in_piece.x + 1e-6);
        let rings = sin(radius * 52.0 + 1.5 * min(radius, 1.0) * sin(angle * 18.0));
        let sheen = square(dot(in_piece / radius, vec2f(-0.6, 0.8)));
        glow *= 0.93 + 0.20 * sheen * min(radius * 2.0, 1.0) + rings * (0.05 + 0.10 * sheen) * (1.0 - smoothstep(0.015, 0.04, pixel));
    }
    let seam = 0.5 - max(abs(p.x), abs(p.y));
    glow *= 1.0 - 0.22 * cover(0.008 - seam, pixel * 1.5);
    glow *= 0.72 + 0.28 * smoothstep(BEVEL, BEVEL + 0.07, edge.x + 0.05 * dot(edge.yz, vec2f(0.5, -0.85)) + 0.03);
    let streak = in_piece.y * 0.8 - in_piece.x * 0.6 + 0.08 * globals.sway;
    let gloss = cover(streak - 0.15, pixel + 0.02) * (1.0 - smoothstep(0.0, 1.5, streak));
    // Thick glass deepens its own colour, as a gem does.
    let deep = base * base / max(base.r, max(base.g, base.b));
    let face = mix(deep, base, saturate(glow * 1.35)) * glow * 1.12 + (0.022 + base * 0.10) * gloss;

    // The bevel: a curved facet that mirrors the room, and glows where light leaves the glass.
    let across = saturate(edge.x / BEVEL);
    let normal = normalize(vec3f(edge.yz * mix(1.15, 0.36, across), 1.0));
    let lit = saturate(dot(normal, KEY_LIGHT));
    let leaving = saturate(dot(edge.yz, vec2f(0.45, -0.89))) * band(across - 0.3, 0.35);
    let mirror = studio(reflect(normalize(vec3f(in_piece * 0.10, -1.0)), normal));
    let body = 0.07 + 0.85 * lit * lit + 0.52 * leaving;
    let glint = square(saturate(dot(normal, normalize(KEY_LIGHT + vec3f(0.0, 0.0, 0.55))) * 32.0 - 31.0));
    let facet = mix(deep, base, saturate(body * 1.4)) * body + mix(base, vec3f(1.0), 0.45) * mirror * mirror * 0.075 + glint * 1.1;
    let ridge = band(edge.x - BEVEL, max(0.014, pixel)) * (0.06 + 0.34 * saturate(dot(edge.yz, KEY_LIGHT.xy)));
    return mix(facet, face, on_face) + mix(base, vec3f(1.0), 0.55) * ridge;
}

// Remnants and stone: matt, chipped and cracked.
fn broken(base: vec3f, q: vec2f, edge: vec3f, shard: vec3f, pixel: f32, crack_width: f32) -> vec3f {
    var slope = edge.yz * 0.9 * (1.0 - smoothstep(0.05, 0.13, edge.x)) + (shard.yz - 0.5) * 0.62;
    var grain = 1.0;
    if !DIRECT {
        let rough = noise(q * 13.0);
        slope -= rough.yz * 0.06;
        grain = 0.82 + 0.2 * rough.x + 0.16 * noise(q * 41.0).x;
    }
    let lit = saturate(dot(normalize(vec3f(slope, 1.0)), KEY_LIGHT));
    let crack = cover(crack_width - shard.x, pixel * 2.0);
    let lip = band(shard.x - crack_width - 0.03, 0.03) * shard.y;
    return base * grain * (0.22 + 1.25 * lit * lit + 0.4 * lip) * (1.0 - 0.8 * crack);
}

@fragment
fn shade(in: Fragment) -> @location(0) vec4f {
    let p = in.local / in.half * 0.5;
    let pixel = 0.5 / in.half.x;
    let surface = i32(in.a.x);
    let base = in.colour.rgb;
    var edge = inside_piece(p, u32(in.a.y), 0.13);

    if !VARIANT && surface == GHOST {
        // The line cannot be more than opaque, so past full strength it widens.
        let strength = in.b.z * in.b.z;
        let line = cover(0.055 * max(in.b.z, 1.0) - edge.x, pixel) * min(strength, 1.0);
        let fill = (0.09 + 0.20 * (1.0 - smoothstep(0.0, 0.32, edge.x))) * select(0.5, 1.0, DIRECT);
        let alpha = max(line * 0.92, min(fill * strength, 0.6));
        // A lesson's target is a white ghost, marked by its flash.
        return finish(mix(base, vec3f(1.0), max(in.a.z, 0.06)) * 0.8, alpha * cover(edge.x, pixel) * in.colour.a);
    }

    var colour: vec3f;
    if !VARIANT {
        colour = enamel(base, p, p + in.b.xy, edge, pixel);
    } else {
        let q = p + in.b.xy + in.b.z * vec2f(7.31, 3.77);
        let shard = shards(q * 1.9);
        edge.x -= 0.030 * shard.y + 0.035 * band(shard.x, 0.10);
        let dull = select(base, mix(vec3f(luma(base)), base, 0.72) * 0.40 + 0.012, surface == REMNANT);
        colour = broken(dull, q, edge, shard, pixel, select(0.002, 0.016, surface == REMNANT));
    }
    if globals.patterns > 0.5 && surface != STONE {
        let ink = select(colour * 0.12, colour * 0.5 + select(0.2, 0.6, surface == ENAMEL), luma(base) < 0.22);
        colour = mix(colour, ink, cover(-pattern(p, i32(in.a.w)), pixel));
    }
    colour = mix(colour, vec3f(luma(colour)) * vec3f(0.36, 0.38, 0.44), in.b.w);
    colour += (base + 0.7) * in.a.z;
    return finish(colour, cover(edge.x, pixel) * in.colour.a);
}
