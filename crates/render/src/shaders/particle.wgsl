// Sparks, light and shadow. The variant draws coins and shards.
// a: kind, then for a spark its half-length as a vector (yz) and its radius (w); for a ring or
// outline its thickness (y); for a coin or shard its turn (y) and tumble (z)

const GLOW = 0;
const SPARK = 1;
const RING = 2;
const BEAM = 3;
const TRAIL = 4;
const COIN = 5;
const STAR = 7;
const SHADE = 8;
const OUTLINE = 9;

fn coin(in: Fragment, p: vec2f) -> vec4f {
    let pixel = 1.0 / in.half.x;
    let facing = cos(in.a.z);
    let q = turned(p, in.a.y);
    let squeeze = max(abs(facing), 0.10);
    let thickness = 0.11 * sin(in.a.z);
    let face = vec2f((q.x - thickness) / squeeze, q.y) / 0.88;
    let side = vec2f(max(abs(q.x) - abs(thickness), 0.0) / squeeze, q.y) / 0.88;
    let radius = length(face);
    let relief = face * (0.7 * band(radius - 0.92, 0.12) - 0.9 * band(radius - 0.74, 0.08) + 1.6 * band(abs(face.x) + abs(face.y) - 0.36, 0.12));
    let normal = normalize(vec3f(turned(relief + vec2f(sin(in.a.z) * 0.5, 0.0), -in.a.y), 1.0));
    let colour = mix(tint_metal(in.colour.rgb, 0.45), metal(in.colour.rgb, normal, p * 0.2) * 1.3 + in.colour.rgb * 0.16, cover(1.0 - radius, pixel / squeeze));
    return finish(colour, cover(1.0 - length(side), pixel / squeeze) * in.colour.a);
}

fn shard(in: Fragment, p: vec2f) -> vec4f {
    let q = turned(p, in.a.y) / vec2f(max(abs(cos(in.a.z)), 0.2), 1.0);
    let inside = 0.42 - max(abs(q.x) * 0.94 + q.y * 0.42, -q.y * 0.9 + q.x * 0.3);
    let glint = square(square(saturate(sin(in.a.z * 2.0))));
    return finish(in.colour.rgb * (0.7 + 0.4 * sign(q.x)) + glint * 0.9, cover(inside, 1.5 / in.half.x) * in.colour.a);
}

// How much of a light, or of a shadow, reaches a point.
fn strength(in: Fragment, p: vec2f) -> f32 {
    switch i32(in.a.x) {
        case GLOW: {
            return square(square(saturate(1.0 - dot(p, p))));
        }
        case SPARK: {
            let along = clamp(dot(in.local, in.a.yz) / max(dot(in.a.yz, in.a.yz), 1e-3), -1.0, 1.0);
            let core = saturate(1.0 - length(in.local - in.a.yz * along) / in.a.w);
            return core * core * (0.55 + 0.45 * along);
        }
        case RING: {
            return square(band(length(p) - 1.0 + in.a.y, in.a.y));
        }
        case BEAM: {
            return square(square(1.0 - abs(p.y))) * (1.0 - square(p.x * p.x));
        }
        case TRAIL: {
            return square(0.5 - 0.5 * p.y) * (0.6 + 0.4 * p.x * p.x);
        }
        case OUTLINE: {
            let from_line = inside_box(in.local, in.half - 3.0 * in.a.y, in.a.y * 2.0).x;
            return cover(0.5 * in.a.y - abs(from_line), 1.0) + 0.3 * square(band(from_line, 3.0 * in.a.y));
        }
        case STAR: {
            let q = abs(p);
            return square(saturate(1.0 - sqrt(q.x) - sqrt(q.y)) * 1.6) + 0.2 * square(square(saturate(1.0 - length(p))));
        }
        default: {
            return square(saturate(1.0 - dot(p, p)));
        }
    }
}

@fragment
fn shade(in: Fragment) -> @location(0) vec4f {
    let p = in.local / in.half;
    if VARIANT {
        return select(shard(in, p), coin(in, p), i32(in.a.x) == COIN);
    }
    // Light only adds to what is behind it.
    let amount = strength(in, p) * in.colour.a;
    // Blending in linear light needs more shadow to look as dark.
    let darkness = select(1.0 - square(1.0 - amount), amount, DIRECT);
    return vec4f(finish(in.colour.rgb, amount).rgb, darkness * f32(i32(in.a.x) == SHADE));
}
