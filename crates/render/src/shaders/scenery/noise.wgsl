// Noise, and the land that is made of it. Hashes are of integers, which stay sound far from the origin.

const PRIMES = vec3u(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);
// Turns and doubles, so that octaves share no grid.
const OCTAVE = mat2x2f(1.62, 1.21, -1.21, 1.62);

fn scramble(seeds: vec4u) -> vec4f {
    let mixed = (seeds ^ (seeds >> vec4u(15u))) * 0x2c1b3c6du;
    return vec4f(vec4i(((mixed ^ (mixed >> vec4u(13u))) * 0x297a2d39u) >> vec4u(8u))) / 16777216.0;
}

fn seed_of(cell: vec2f) -> u32 {
    let whole = bitcast<vec2u>(vec2i(cell)) * PRIMES.xy;
    return whole.x + whole.y + 0x68e31da4u;
}

// Four numbers from 0 to 1 for a cell of a grid.
fn dice(cell: vec2f) -> vec4f {
    return scramble(vec4u(seed_of(cell)) + vec4u(0u, 0x3c6ef372u, 0xa54ff53au, 0x510e527fu));
}

fn corners(seed: u32) -> vec4f {
    return scramble(vec4u(seed) + vec4u(0u, PRIMES.x, PRIMES.y, 0x65bceb84u));
}

// From 0 to 1 in x, with its slope in yz.
fn rolling(p: vec2f) -> vec3f {
    let f = fract(p);
    let u = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    let h = corners(seed_of(floor(p)));
    let twist = h.x - h.y - h.z + h.w;
    let slope = 30.0 * f * f * (f - 1.0) * (f - 1.0) * (h.yz - h.x + twist * u.yx);
    return vec3f(h.x + dot(h.yz - h.x, u) + twist * u.x * u.y, slope);
}

fn noise2(p: vec2f) -> f32 {
    let u = smoothstep(vec2f(0.0), vec2f(1.0), fract(p));
    let h = corners(seed_of(floor(p)));
    return mix(mix(h.x, h.y, u.x), mix(h.z, h.w, u.x), u.y);
}

fn noise3(p: vec3f) -> f32 {
    let u = smoothstep(vec3f(0.0), vec3f(1.0), fract(p));
    let seed = seed_of(floor(p.xy)) + bitcast<u32>(i32(floor(p.z))) * PRIMES.z;
    let h = mix(corners(seed), corners(seed + PRIMES.z), u.z);
    return mix(mix(h.x, h.y, u.x), mix(h.z, h.w, u.x), u.y);
}

fn octave3(p: vec3f) -> vec3f {
    return mat3x3f(0.0, 1.62, 1.21, -1.62, 0.73, -0.97, -1.21, -0.97, 1.29) * p + 3.7;
}

// Octaves of noise, about a half.
fn fbm2(start: vec2f, octaves: i32) -> f32 {
    var p = start;
    var total = 0.5;
    var weight = 0.5;
    for (var octave = shot.zero; octave < octaves; octave++) {
        total += weight * (noise2(p) - 0.5);
        p = OCTAVE * p + 5.3;
        weight *= 0.55;
    }
    return total;
}

fn fbm3(start: vec3f, octaves: i32) -> f32 {
    var p = start;
    var total = 0.5;
    var weight = 0.5;
    for (var octave = shot.zero; octave < octaves; octave++) {
        p = octave3(p);
        total += weight * (noise3(p * 0.5) - 0.5);
        weight *= 0.55;
    }
    return total;
}

// How many octaves lie between a wavelength and what a pixel of this size can show.
fn octaves_between(wavelength: f32, size: f32, most: i32) -> i32 {
    return clamp(i32(log2(wavelength / size)), 1, most);
}

// 1 while a pattern of this wavelength can be shown, and 0 once it would shimmer.
fn shows(wavelength: f32, size: f32) -> f32 {
    return smoothstep(1.0, 3.5, wavelength / size);
}

// A height in x and its slope in yz, as `eroded` takes them.
fn hills(p: vec2f, wavelength: f32, height: f32) -> vec3f {
    let broad = rolling(p / wavelength);
    let fine = rolling(OCTAVE * p / wavelength + 5.3);
    return vec3f(broad.x + 0.45 * fine.x, (broad.yz + 0.45 * (fine.yz * OCTAVE)) / wavelength) * height / 1.45;
}

// As `hills`, for one mountain with hollow sides.
fn peak(p: vec2f, centre: vec2f, radius: f32, height: f32) -> vec3f {
    let away = p - centre;
    let reach = length(away) + 1e-3;
    let left = max(1.0 - reach / radius, 0.0);
    return vec3f(left * (0.25 + 0.75 * left), -away / reach * (0.25 * f32(left > 0.0) + 1.5 * left) / radius) * height;
}

// Cuts gullies down a slope. Each octave runs down the sides of those before it, so they branch.
fn eroded(p: vec2f, ground: vec3f, first_wavelength: f32, depth: f32, size: f32) -> f32 {
    var height = ground.x;
    var slope = ground.yz;
    var wavelength = first_wavelength;
    var cut = depth * wavelength;
    for (var octave = shot.zero; octave < 8 && wavelength > size * 3.0; octave++) {
        let steepness = length(slope) + 1e-4;
        let across = vec2f(slope.y, -slope.x) / steepness;
        let q = p / wavelength + f32(octave) * 7.31;
        let f = fract(q);
        let u = f * f * (3.0 - 2.0 * f);
        let weights = vec4f(1.0 - u.x, u.x, 1.0 - u.x, u.x) * vec4f(1.0 - u.yy, u.yy);
        let phases = 2.0 * PI * (dot(f, across) - vec4f(0.0, across, across.x + across.y) + corners(seed_of(floor(q))));
        let wave = vec2f(dot(weights, cos(phases)), dot(weights, sin(phases)));
        let ridge = wave / max(length(wave), 0.55);
        let amount = cut * min(steepness * 1.6, 1.0) * saturate(wavelength / (size * 3.0) - 1.0);
        height += amount * (0.6 - sqrt(0.505 - 0.5 * ridge.x));
        slope -= across * ridge.y * amount * 3.2 / wavelength;
        wavelength *= 0.47;
        cut *= 0.46;
    }
    return height;
}
