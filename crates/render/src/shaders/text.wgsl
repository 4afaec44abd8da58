// Letters, from the distance atlas.
// a: the atlas rectangle
// b: atlas distance a pixel, whether it is metal, the line's middle above this glyph's (pixels), its size
// c: the bevel's width in atlas distance (x)

@fragment
fn shade(in: Fragment) -> @location(0) vec4f {
    let p = in.local / in.half;
    let pixel = in.b.x;
    let inside = inside_stamp(in.a, p);
    let body = cover(inside + pixel * 0.08, pixel);
    if in.b.y < 0.5 {
        return finish(in.colour.rgb, body * in.colour.a);
    }

    let step = max(1.0, 0.05 / pixel);
    let slope = stamp_slope(in.a, p, step / in.half) / (2.0 * step * pixel);
    let on_bevel = 1.0 - smoothstep(in.c.x * 0.7, in.c.x, inside);
    let height = (in.local.y - in.b.z) / in.b.w;
    let large = smoothstep(18.0, 60.0, in.b.w);
    let normal = normalize(vec3f(slope * 0.62 * on_bevel * large, 1.0));
    let lean = vec2f((in.pixel.x / globals.size.x - 0.5) * 0.55 - 0.05, height * 0.62 + 0.05);
    let light = studio(reflect(normalize(vec3f(lean, -1.0)), normal)) * mix(0.45, 0.95, large) + mix(0.52, 0.13, large);
    let below = inside_stamp(in.a, p + vec2f(0.0, 0.03 * in.b.w / in.half.y));
    let shadow = 0.85 * smoothstep(-0.42, 0.1, below) * smoothstep(-0.5, -0.3, inside) * (1.0 - body);
    return (finish(tint_metal(in.colour.rgb, light), body) + vec4f(0.0, 0.0, 0.0, shadow)) * in.colour.a;
}
