// What every pass over a scene shares: its inputs, its camera and its hour. Lengths are in metres, with y up.
// The camera is level and looks along z, so that walls stay upright. `docs/scenes.md` lists what a scene provides.

struct Shot {
    // The picture's left edge, right edge and height, in the units of `point_at`.
    span: vec3f,
    // From 0 at the first level to 1 at the last.
    hour: f32,
    // The target's, in pixels.
    size: vec2f,
    built: f32,
    // A pixel of the finished picture.
    pixel: f32,
    accent: vec3f,
    stage: u32,
    samples: u32,
    tiles_across: u32,
    tiles: u32,
    // Added to a loop's count, it keeps a compiler from unrolling the loop.
    zero: i32,
}

const STAGE_MIRROR = 2u;
const STAGE_ROUGH = 3u;
const STAGE_FINE = 5u;
const TILE = 16u;
const SCATTER = 1231u;

// Light from the land, premultiplied by how much of the pixel it covers.
@group(1) @binding(0) var land_plate: texture_2d<f32>;
// Packed depth; gold above a half and leaves below; lamps above a half and running water below; the sun's share.
@group(1) @binding(1) var facts_plate: texture_2d<f32>;
@group(1) @binding(2) var dome_plate: texture_2d<f32>;
@group(1) @binding(3) var cloud_plate: texture_2d<f32>;
// The land as still water reflects it.
@group(1) @binding(4) var mirror_plate: texture_2d<f32>;
@group(1) @binding(5) var shaft_plate: texture_2d<f32>;
@group(1) @binding(6) var<uniform> shot: Shot;

const UP = vec3f(0.0, 1.0, 0.0);
const FARTHEST = 65536.0;
const NO_WATER = -1e4;

struct Hour {
    // Towards the sun, or the moon.
    sun: vec3f,
    // Multiplies the light of the sun and of the sky.
    exposure: vec3f,
    // Dust in the sky, where 1 is the clearest.
    turbidity: f32,
    ambient: f32,
    // How much light a metre of air takes, at any height and in mist at `MIST_LEVEL`.
    haze: f32,
    mist: f32,
    mist_height: f32,
    // The rest are from 0 to 1, though only a cover of -0.5 leaves no cloud at all.
    cover: f32,
    cirrus: f32,
    shafts: f32,
    night: f32,
    // Follows from the others.
    sunlight: vec3f,
}

var<private> now: Hour;

// What changes from frame to frame. At Low the picture is drawn once, over many frames, so it has none of this.
struct Live {
    time: f32,
    storm: f32,
    gleam: f32,
    lightning: f32,
}

var<private> live: Live;

// A clear day, with the sun so many degrees right of the view and above the horizon.
fn sun_at(right: f32, up: f32) -> Hour {
    let angles = radians(vec2f(right, up));
    let sun = vec3f(sin(angles.x) * cos(angles.y), sin(angles.y), cos(angles.x) * cos(angles.y));
    // The eye opens as the sun sinks.
    let exposure = 1.0 + 2.2 * exp(-max(up, -3.0) / 7.0);
    return Hour(sun, vec3f(exposure), 2.0, 1.0, 5e-5, 0.0, 30.0, 0.4, 0.4, 0.3, 1.0 - smoothstep(-3.0, 5.0, up), vec3f(0.0));
}

fn set_hour() {
    now = hour(shot.hour);
    now.sunlight = sunlight_at(0.6);
    if !DIRECT {
        live = Live(globals.time, globals.storm, globals.gleam, globals.lightning);
    }
}

// A point of the picture, in heights of a wide screen, from the middle of the menus' view.
fn point_at(uv: vec2f) -> vec2f {
    return vec2f(mix(shot.span.x, shot.span.y, uv.x), (0.5 - uv.y) * shot.span.z);
}

fn uv_at(point: vec2f) -> vec2f {
    return vec2f((point.x - shot.span.x) / (shot.span.y - shot.span.x), 0.5 - point.y / shot.span.z);
}

fn ray_at(point: vec2f) -> vec3f {
    return normalize(vec3f(point.x, point.y - HORIZON, FOCAL));
}

fn point_of(ray: vec3f) -> vec2f {
    return ray.xy * FOCAL / max(ray.z, 0.05) + vec2f(0.0, HORIZON);
}

// At Low the plates have eight bits a channel.
fn pack_light(light: vec4f) -> vec4f {
    let positive = max(light.rgb, vec3f(0.0));
    return vec4f(select(positive, sqrt(positive / (positive + 1.0)), DIRECT), light.a);
}

fn read_light(plate: texture_2d<f32>, uv: vec2f) -> vec4f {
    let texel = textureSampleLevel(plate, linear, uv, 0.0);
    let squared = texel.rgb * texel.rgb;
    return vec4f(select(texel.rgb, squared / (1.004 - squared), DIRECT), texel.a);
}

fn pack_depth(depth: f32) -> f32 {
    return log2(clamp(depth, 1.0, FARTHEST)) / 16.0;
}

fn unpack_depth(packed: f32) -> f32 {
    return exp2(packed * 16.0);
}

@vertex
fn tiles(@builtin(vertex_index) index: u32) -> ScreenPoint {
    let tile = (index / 6u * SCATTER) % shot.tiles;
    let corner = (vec2u(0x32u, 0x2cu) >> vec2u(index % 6u)) & vec2u(1u);
    let uv = vec2f((vec2u(tile % shot.tiles_across, tile / shot.tiles_across) + corner) * TILE) / shot.size;
    return ScreenPoint(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}
