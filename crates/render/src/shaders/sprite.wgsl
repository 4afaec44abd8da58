// The vertex stage of everything that is drawn as a rectangle. What `a`, `b` and `c` mean is up to
// each fragment shader.

struct Sprite {
    @location(0) area: vec4f,
    @location(1) clip: vec4f,
    @location(2) colour: vec4f,
    @location(3) a: vec4f,
    @location(4) b: vec4f,
    @location(5) c: vec4f,
}

struct Fragment {
    @builtin(position) pixel: vec4f,
    // In pixels from the centre, y up.
    @location(0) local: vec2f,
    @location(1) @interpolate(flat, either) half: vec2f,
    @location(2) @interpolate(flat, either) colour: vec4f,
    @location(3) @interpolate(flat, either) a: vec4f,
    @location(4) @interpolate(flat, either) b: vec4f,
    @location(5) @interpolate(flat, either) c: vec4f,
}

@vertex
fn sprite(@builtin(vertex_index) index: u32, sprite: Sprite) -> Fragment {
    let corner = select(sprite.area.xy, sprite.area.zw, vec2<bool>((index & 1u) != 0u, (index & 2u) != 0u));
    let point = clamp(corner, sprite.clip.xy, sprite.clip.zw);
    let centre = 0.5 * (sprite.area.xy + sprite.area.zw);
    let position = vec4f((point / globals.size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    let local = (point - centre) * vec2f(1.0, -1.0);
    return Fragment(position, local, sprite.area.zw - centre, sprite.colour, sprite.a, sprite.b, sprite.c);
}

// The distance inside a glyph or stamp, from -0.5 to 0.5, at a point from -1 to 1 across its atlas rectangle.
fn inside_stamp(rectangle: vec4f, p: vec2f) -> f32 {
    let along = saturate(p * vec2f(0.5, -0.5) + 0.5);
    return textureSampleLevel(first, linear, mix(rectangle.xy, rectangle.zw, along), 0.0).r - 0.5;
}

// The outward slope of `inside_stamp`, measured `step` to either side.
fn stamp_slope(rectangle: vec4f, p: vec2f, step: vec2f) -> vec2f {
    let dx = vec2f(step.x, 0.0);
    let dy = vec2f(0.0, step.y);
    return vec2f(
        inside_stamp(rectangle, p - dx) - inside_stamp(rectangle, p + dx),
        inside_stamp(rectangle, p - dy) - inside_stamp(rectangle, p + dy),
    );
}
