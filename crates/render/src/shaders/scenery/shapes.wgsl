// Distances to shapes. A "near" is a distance in x, and in y what the nearest thing is made of: a whole number,
// plus a fraction that tells one such thing from the next.

const NOTHING = vec2f(1e5, 0.0);

fn nearer(a: vec2f, b: vec2f) -> vec2f {
    return select(b, a, a.x < b.x);
}

fn blend(a: f32, b: f32, width: f32) -> f32 {
    return min(a, b) - square(max(width - abs(a - b), 0.0)) * 0.25 / width;
}

// Turned about the upright.
fn yawed(p: vec3f, angle: f32) -> vec3f {
    let flat = turned(p.xz, angle);
    return vec3f(flat.x, p.y, flat.y);
}

// The nearest of a row of places, `pitch` apart, from `-count` to `count`.
fn repeated(x: f32, pitch: f32, count: f32) -> f32 {
    return x - pitch * clamp(round(x / pitch), -count, count);
}

// Folds a ring of `count` things onto the one that lies along x.
fn around(p: vec3f, count: f32) -> vec3f {
    let sector = 2.0 * PI / count;
    return yawed(p, -sector * round(atan2(p.z, p.x + 1e-6) / sector));
}

// Folds four sides onto the one that faces x.
fn four_sides(p: vec3f) -> vec3f {
    return vec3f(max(abs(p.x), abs(p.z)), p.y, min(abs(p.x), abs(p.z)));
}

fn eight_sides(p: vec3f) -> vec3f {
    let side = four_sides(p);
    let corner = vec3f((side.x + side.z) * 0.70711, p.y, (side.x - side.z) * 0.70711);
    return select(side, corner, corner.x > side.x);
}

// How far a height is outside a range.
fn outside(y: f32, low: f32, high: f32) -> f32 {
    return max(low - y, y - high);
}

fn cuboid(p: vec3f, half: vec3f) -> f32 {
    let q = abs(p) - half;
    return length(max(q, vec3f(0.0))) + min(max(q.x, max(q.y, q.z)), 0.0);
}

// A wall at `out` from an axis, whose reach goes from `below` to `above` between two heights.
fn taper(out: f32, y: f32, low: f32, high: f32, below: f32, above: f32) -> f32 {
    let lean = (above - below) / (high - low);
    let q = vec2f((out - below - lean * (clamp(y, low, high) - low)) * inverseSqrt(1.0 + lean * lean), outside(y, low, high));
    return length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0);
}

fn drum(out: f32, y: f32, low: f32, high: f32, reach: f32) -> f32 {
    return taper(out, y, low, high, reach, reach);
}

fn rod(p: vec3f, start: vec3f, end: vec3f, radius: f32) -> f32 {
    let along = end - start;
    return length(p - start - along * saturate(dot(p - start, along) / dot(along, along))) - radius;
}

fn ellipsoid(p: vec3f, radii: vec3f) -> f32 {
    let scaled = length(p / radii);
    return scaled * (scaled - 1.0) / max(length(p / (radii * radii)), 1e-6);
}

// A round-headed opening, from its sill at y = 0 to the spring of its arch.
fn arch(across: f32, y: f32, half_width: f32, spring: f32) -> f32 {
    return max(length(vec2f(across, max(y - spring, 0.0))) - half_width, -y);
}

// The fraction that tells a trunk from a crown.
const TRUNK = 0.995;

// Round crowns on a jittered grid, `above` the ground. `wood` is how far inside the wood `p` is, and the slope of that.
fn broadleaves(p: vec3f, above: f32, pitch: f32, wood: vec3f, size: f32) -> vec2f {
    var near = vec2f(pitch, 0.0);
    var trunks = pitch;
    let first = floor(p.xz / pitch - 0.5);
    for (var index = shot.zero; index < 4; index++) {
        let cell = first + vec2f(f32(index & 1), f32(index >> 1u));
        let luck = dice(cell);
        let flat = p.xz - (cell + 0.2 + 0.6 * luck.xy) * pitch;
        let radius = pitch * (0.42 + 0.3 * luck.z * luck.z) * smoothstep(0.0, pitch * 0.8, wood.x - dot(wood.yz, flat)) + 0.01;
        let crown = length(vec3f(flat.x, (above - radius * (0.55 + 1.0 * luck.z)) * 1.1, flat.y)) - radius;
        trunks = min(trunks, max(length(flat) - radius * 0.05, above - radius * 1.2) + step(radius, 1.0) * pitch);
        near = nearer(near, vec2f(crown + pitch * 0.4 * (1.0 - saturate(radius * 4.0 / pitch)), fract(luck.x * 17.0) * 0.99));
    }
    let boughs = noise3(p * vec3f(4.2, 6.0, 4.2) / pitch) - 0.45;
    let sprays = noise3(octave3(p) * 6.0 / pitch) - 0.5;
    let leaves = (noise3(p.yzx * 38.0 / pitch) - 0.5) * shows(pitch / 30.0, size);
    near.x += pitch * (0.30 * boughs + 0.17 * sprays + 0.11 * leaves);
    near = nearer(near, vec2f(trunks, TRUNK));
    return vec2f(max(near.x * 0.8, above - pitch * 2.0), near.y);
}

// As `broadleaves`, for spruces. `vigour`, from 0 to 1, is how many places have one.
fn conifers(p: vec3f, above: f32, pitch: f32, vigour: f32, size: f32) -> vec2f {
    var near = vec2f(pitch * 0.7, 0.0);
    let first = floor(p.xz / pitch - 0.5);
    for (var index = shot.zero; index < 4; index++) {
        let cell = first + vec2f(f32(index & 1), f32(index >> 1u));
        let luck = dice(cell);
        let grown = smoothstep(0.0, 0.2, vigour * 1.2 - luck.w);
        let flat = p.xz - (cell + 0.15 + 0.7 * luck.xy) * pitch;
        let tree = spruce(length(flat), above, pitch * (1.3 + 1.5 * luck.z) * grown + 0.01, luck.x);
        near = nearer(near, vec2f(tree + pitch * 0.3 * (1.0 - grown), luck.y * 0.99));
    }
    near.x += pitch * (0.16 * (noise3(p * vec3f(9.0, 5.0, 9.0) / pitch) - 0.5) + 0.08 * (noise3(p.yzx * 30.0 / pitch) - 0.5) * shows(pitch / 30.0, size));
    return vec2f(max(near.x, above - pitch * 3.0), near.y);
}

fn spruce(out: f32, y: f32, height: f32, phase: f32) -> f32 {
    let down = saturate(1.0 - y / height);
    let tier = fract(sqrt(down) * 13.0 + phase - out / height * 5.0);
    return max((out - height * 0.21 * down * (0.6 + 0.4 * tier)) * 0.85, y - height);
}
