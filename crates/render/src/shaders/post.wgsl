// Bloom, by halving the picture down a chain of textures and adding it back up, then tone mapping.

fn tap(uv: vec2f, texels: vec2f) -> vec3f {
    return textureSampleLevel(first, linear, uv + texels / vec2f(textureDimensions(first)), 0.0).rgb;
}

fn corners(uv: vec2f, reach: f32) -> vec3f {
    return 0.25 * (tap(uv, vec2f(reach)) + tap(uv, vec2f(-reach)) + tap(uv, vec2f(reach, -reach)) + tap(uv, vec2f(-reach, reach)));
}

@fragment
fn gather(in: ScreenPoint) -> @location(0) vec4f {
    let colour = min(corners(in.uv, 1.0), vec3f(8.0));
    let peak = max(colour.r, max(colour.g, colour.b));
    return vec4f(colour * (0.06 + 0.94 * smoothstep(0.6, 2.0, peak)), 1.0);
}

@fragment
fn halve(in: ScreenPoint) -> @location(0) vec4f {
    return vec4f(0.35 * tap(in.uv, vec2f(0.0)) + 0.65 * corners(in.uv, 1.2), 1.0);
}

// Blended over the larger level, which keeps the rest of the weight.
@fragment
fn spread(in: ScreenPoint) -> @location(0) vec4f {
    let cross = tap(in.uv, vec2f(1.3, 0.0)) + tap(in.uv, vec2f(-1.3, 0.0)) + tap(in.uv, vec2f(0.0, 1.3)) + tap(in.uv, vec2f(0.0, -1.3));
    return vec4f(0.62 * corners(in.uv, 0.6) + 0.095 * cross, 1.0) * 0.68;
}

@fragment
fn compose(in: ScreenPoint) -> @location(0) vec4f {
    let glow = textureSampleLevel(second, linear, in.uv, 0.0).rgb;
    let colour = to_screen(tap(in.uv, vec2f(0.0)) + glow * 0.55 * globals.bloom);
    return vec4f(colour + (dither(in.pixel.xy) - 0.5) / 255.0, 1.0);
}
