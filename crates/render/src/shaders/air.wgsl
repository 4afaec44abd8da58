// What flies and falls in a scene.
// a: shape; a streak's direction, a leaf's turn and tumble, or a bird's bank and the lift of its wings (yz); radius (w)

const GLOW = 0;
const STREAK = 1;
const LEAF = 2;

fn leaf(p: vec2f, tumble: f32, pixel: f32) -> f32 {
    let squeeze = max(abs(cos(tumble)), 0.25);
    let q = vec2f(p.x / squeeze, p.y + 0.25);
    let angle = abs(atan2(q.x, q.y));
    let lobe = abs(fract(angle * 1.15) - 0.5) * 2.0;
    return cover((0.42 + 0.58 * lobe) * (1.1 - 0.27 * angle) - length(q), pixel / squeeze);
}

fn bird(p: vec2f, lift: f32, pixel: f32) -> f32 {
    let out = abs(p.x);
    let wing = lift * out * 0.7 + 0.42 * out * (1.0 - out) - 0.1;
    let wings = cover(0.095 * (1.0 - out * out) - abs(p.y - wing), pixel) * cover(0.95 - out, pixel);
    return max(wings, cover(0.13 - length((p + vec2f(0.0, 0.13)) * vec2f(1.0, 0.9)), pixel));
}

@fragment
fn shade(in: Fragment) -> @location(0) vec4f {
    let p = in.local / in.a.w;
    let pixel = 1.2 / in.a.w;
    var amount: f32;
    var colour = in.colour.rgb;
    switch i32(in.a.x) {
        case GLOW: {
            amount = square(saturate(1.0 - dot(p, p)));
        }
        case STREAK: {
            let across = abs(dot(in.local, vec2f(-in.a.z, in.a.y)));
            amount = saturate(1.0 - across / (1.0 + globals.size.y * 0.0006)) * saturate(1.0 - square(dot(p, in.a.yz)));
        }
        case LEAF: {
            amount = leaf(turned(p, in.a.y), in.a.z, pixel);
            colour *= 0.75 + 0.45 * sin(in.a.z);
        }
        default: {
            amount = bird(turned(p, in.a.y), in.a.z, pixel);
            colour *= 1.0 - 0.8 * smoothstep(0.6, 0.8, abs(p.x));
        }
    }
    return finish(colour, amount * in.colour.a);
}
