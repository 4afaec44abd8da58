// Smoked glass in a brass frame, the well, and plain bars. The rectangle includes room for a shadow.
// Only the variant draws edges.
// a: kind, corner radius, frame width, shadow width (pixels)
// b: for the well, pixels a cell (x) and the strength of its grid (w); for a frame, how lit it is (y) and its danger (z)

const GLASS = 0;
const WELL = 1;
const BAR = 2;

fn frame(in: Fragment, edge: vec3f) -> vec3f {
    let across = saturate(edge.x / in.a.z);
    // A wide frame is a moulding of two beads; a thin one is a single wire.
    let profile = select(1.0 - 2.0 * across, 1.0 - 2.0 * fract(across * sqrt(across) * 1.999), in.a.z > 7.0);
    let normal = normalize(vec3f(edge.yz * profile * 0.85, 1.0));
    let brass = metal(vec3f(0.92, 0.68, 0.34), normal, in.local / max(in.half.x, in.half.y) * 0.34);
    return brass * (0.36 + 0.9 * in.b.y) + vec3f(1.3, 0.03, 0.02) * in.b.z;
}

fn well(in: Fragment, edge: vec3f) -> vec3f {
    let cell = in.b.x;
    let inner = in.half - in.a.w - in.a.z;
    let from_corner = (in.local + inner) / cell;
    let to_line = abs(fract(from_corner + 0.5) - 0.5) * cell;
    let thickness = max(0.5, cell * 0.010);
    let line = cover(thickness - min(to_line.x, to_line.y), 1.0);
    let crossing = line * cover(cell * 0.09 - max(to_line.x, to_line.y), 1.0);
    let height = in.local.y / inner.y * 0.5 + 0.5;
    let ground = vec3f(0.0030, 0.0036, 0.0062) + globals.accent * 0.014 * square(1.0 - height);
    let lines = (globals.accent * 0.3 + 0.7) * (0.0075 * line + 0.020 * crossing) * in.b.w;
    let warning = vec3f(0.10, 0.002, 0.002) * in.b.z * square(square(height));
    return (ground + lines) * (0.35 + 0.65 * smoothstep(0.0, cell * 0.9, edge.x - in.a.z)) + warning;
}

@fragment
fn shade(in: Fragment) -> @location(0) vec4f {
    let half = in.half - in.a.w;
    let edge = inside_box(in.local, half, in.a.y);
    let kind = i32(in.a.x);
    let height = in.local.y / half.y * 0.5 + 0.5;
    var colour = in.colour.rgb;
    var alpha = 1.0;
    if kind == BAR {
        colour *= 0.72 + 0.5 * height;
    } else if kind == WELL {
        colour = well(in, edge);
    } else {
        let sheen = band(in.local.x * 0.5 - in.local.y + half.y * 0.75, max(half.x, half.y) * 0.7);
        colour = colour * (0.32 + 0.62 * height * height + 0.25 * sheen) + globals.accent * 0.003;
        colour *= 0.55 + 0.45 * smoothstep(0.0, in.a.w * 0.5, edge.x);
        alpha = select(0.988, 0.955, DIRECT);
    }
    if VARIANT && kind != BAR && edge.x < in.a.z + 1.0 {
        let on_frame = cover(in.a.z - edge.x, 1.0);
        colour = mix(colour, frame(in, edge), on_frame);
        alpha = mix(alpha, 1.0, on_frame);
    }
    if !VARIANT {
        return finish(colour, alpha * in.colour.a);
    }
    let body = cover(edge.x, 1.0);
    let shadow = select(0.85, 0.6, DIRECT) * square(saturate(1.0 + edge.x / max(in.a.w, 1e-3))) * (1.0 - body) * step(1.5, in.a.w);
    return (finish(colour, alpha * body) + vec4f(0.0, 0.0, 0.0, shadow)) * in.colour.a;
}
