// Shared by every shader. `DIRECT` is prepended: true when drawing straight to the screen, with no
// HDR target, no bloom and less fine detail. So is `VARIANT`, which picks one of a shader's two halves,
// because a software adapter pays for both sides of every branch. Light is linear; lighting has y up and z towards the viewer.

struct Globals {
    size: vec2f,
    time: f32,
    storm: f32,
    accent: vec3f,
    dim: f32,
    // For the settled picture and the one fading in, what takes u on the screen to u in it: a factor and an offset.
    crops: vec4f,
    // The field's middle in u, 1 over how far the shade about it reaches, and the depth of that shade.
    focus: vec3f,
    fade: f32,
    storm_tint: vec3f,
    gleam: f32,
    bloom: f32,
    patterns: f32,
    // Drifts between -1 and 1.
    sway: f32,
    lightning: f32,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var linear: sampler;
@group(1) @binding(0) var first: texture_2d<f32>;
@group(1) @binding(1) var second: texture_2d<f32>;

const PI = 3.14159265;
const GOLD = vec3f(1.0, 0.67, 0.19);
const SILVER = vec3f(0.86, 0.91, 1.0);
const KEY_LIGHT = vec3f(-0.42, 0.70, 0.577);

fn luma(colour: vec3f) -> f32 {
    return dot(colour, vec3f(0.2126, 0.7152, 0.0722));
}

fn square(x: f32) -> f32 {
    return x * x;
}

fn turned(p: vec2f, angle: f32) -> vec2f {
    return vec2f(p.x * cos(angle) - p.y * sin(angle), p.x * sin(angle) + p.y * cos(angle));
}

// 1 at 0, falling smoothly to 0 at ±width.
fn band(x: f32, width: f32) -> f32 {
    return 1.0 - smoothstep(0.0, width, abs(x));
}

// Coverage of the region where `inside` is positive, with `pixel` as the size of a pixel.
fn cover(inside: f32, pixel: f32) -> f32 {
    return saturate(inside / pixel + 0.5);
}

fn hash2(p: vec2f) -> vec2f {
    var q = fract(p.xyx * vec3f(0.1371, 0.1193, 0.1709));
    q += dot(q, q.yzx + 27.17);
    return fract((q.xx + q.yz) * q.zy);
}

fn hash(p: vec2f) -> f32 {
    return hash2(p).x;
}

// From 0 to 1, evenly spread over any patch of pixels.
fn dither(pixel: vec2f) -> f32 {
    return fract(dot(pixel, vec2f(0.7548777, 0.5698403)));
}

// Value noise in x, with its slope in yz.
fn noise(p: vec2f) -> vec3f {
    let i = floor(p);
    let f = p - i;
    let u = f * f * (3.0 - 2.0 * f);
    let a = hash(i);
    let b = hash(i + vec2f(1.0, 0.0)) - a;
    let c = hash(i + vec2f(0.0, 1.0)) - a;
    let d = hash(i + 1.0) - a - b - c;
    return vec3f(a + b * u.x + c * u.y + d * u.x * u.y, 6.0 * f * (1.0 - f) * (vec2f(b, c) + d * u.yx));
}

// How far inside a rounded box a point is, in x, and the outward direction, in yz.
fn inside_box(p: vec2f, half: vec2f, radius: f32) -> vec3f {
    let q = abs(p) - half + radius;
    let side = select(vec2f(-1.0), vec2f(1.0), p >= vec2f(0.0));
    if q.x > 0.0 && q.y > 0.0 {
        return vec3f(radius - length(q), normalize(q) * side);
    }
    return vec3f(radius - max(q.x, q.y), select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), q.x > q.y) * side);
}

// The room that polished things reflect: a soft ceiling, a key light and slowly drifting strips.
fn studio(r: vec3f) -> f32 {
    let sweep = r.x * 0.78 - r.y * 0.62 + 0.10 * globals.sway;
    let front = smoothstep(0.0, 0.7, r.z);
    let strips = 0.85 * band(sweep + 0.17, 0.30) + 0.5 * band(sweep + 0.13, 0.07) + 0.42 * band(sweep - 0.33, 0.17);
    return 0.06 + 0.50 * smoothstep(-0.7, 0.9, r.y) + front * strips
        + 2.6 * smoothstep(0.80, 0.97, dot(r, KEY_LIGHT))
        + 0.55 * smoothstep(0.72, 0.98, dot(r, vec3f(0.80, -0.52, 0.30)));
}

// Dim reflections have bounced more often, so they carry more of the metal's own colour.
fn tint_metal(tint: vec3f, light: f32) -> vec3f {
    return mix(tint * tint * mix(tint, vec3f(1.0), 0.45), tint, saturate(light * 0.85)) * light;
}

// `lean` tilts the view, so that a flat face shows a gradient of the room.
fn metal(tint: vec3f, normal: vec3f, lean: vec2f) -> vec3f {
    return tint_metal(tint, studio(reflect(normalize(vec3f(lean, -1.0)), normal)));
}

// Leaves mid-tones as they are. Each channel rolls off by itself, as on film, so that orange burns
// through yellow on its way to white.
fn tone_map(colour: vec3f) -> vec3f {
    let spilt = colour + 0.05 * max(max(colour.r, max(colour.g, colour.b)) - 1.0, 0.0);
    let over = max(spilt - 0.62, vec3f(0.0));
    return min(spilt, vec3f(0.62)) + 0.38 * over / (over + 0.38);
}

fn to_screen(colour: vec3f) -> vec3f {
    let light = max(tone_map(colour), vec3f(1e-7));
    if DIRECT {
        // Close to the curve below, and far cheaper on a software adapter.
        return max(1.13 * sqrt(max(light - 0.0021, vec3f(0.0))) - 0.135 * light + 0.005, min(12.92 * light, vec3f(0.04)));
    }
    return select(1.055 * pow(light, vec3f(1.0 / 2.4)) - 0.055, 12.92 * light, light < vec3f(0.0031308));
}

// The colour for the current target, premultiplied by `alpha`.
fn finish(colour: vec3f, alpha: f32) -> vec4f {
    if DIRECT {
        return vec4f(to_screen(colour) * alpha, alpha);
    }
    return vec4f(max(colour, vec3f(0.0)) * alpha, alpha);
}

struct ScreenPoint {
    @builtin(position) pixel: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn whole_screen(@builtin(vertex_index) index: u32) -> ScreenPoint {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return ScreenPoint(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}
