// A pyramid among dunes, from first light to morning.

const EYE = vec3f(0.0, 44.0, 0.0);
const HORIZON = -0.075;
const FOCAL = 1.35;
const FAR = 16000.0;
const LAND_TOP = 620.0;
const STRIDE = 0.9;
const GROUND = vec3f(0.55, 0.33, 0.16);

const SITE = vec3f(132.0, 8.0, 760.0);
const SITE_TURN = 0.98;
const HEIGHT = 186.0;
const LIFT = 8.0;
const WORKS_LOW = vec3f(-1100.0, -5.0, 440.0);
const WORKS_HIGH = vec3f(900.0, 250.0, 1900.0);

const WATER = NO_WATER;
const SWELL = 0.0;
const WAVELENGTH = 1.0;
const WATER_COLOUR = vec3f(0.0);

const CLOUD_BASE = 2600.0;
const CLOUD_DEPTH = 700.0;
const CLOUD_SEED = 3.0;
const MIST_LEVEL = 0.0;
const MIST_BANKS = 0.0;

const SAND = 0.0;
const CLIFF = 1.0;
const CASING = 2.0;
const SANDSTONE = 3.0;
const FROND = 4.0;

const BASE = 138.0;
const GATE = vec3f(0.0, 0.0, -196.0);

fn hour(t: f32) -> Hour {
    var h = sun_at(mix(-55.0, -88.0, t), mix(5.2, 26.0, t * t * 0.5 + t * 0.5));
    h.exposure *= vec3f(1.22, 1.06, 0.98);
    h.ambient = 1.0;
    h.turbidity = 2.0;
    h.haze = 7e-5;
    h.mist = mix(1.7e-4, 0.6e-4, t);
    h.mist_height = 45.0;
    h.cover = 0.28;
    h.cirrus = 0.75;
    return h;
}

// Ridges with a long back, a sharp crest and a steep face, from 0 to 1.
fn dune(p: vec2f) -> f32 {
    let bend = rolling(p * vec2f(0.55, 0.8)).x * 1.5 + rolling(p * 1.9 + 7.0).x * 0.22;
    let along = fract(p.x + bend);
    let back = along / 0.68;
    let face = (1.0 - along) / 0.32;
    let shape = min(back * back * (1.75 - 0.75 * back), face * (0.45 + 0.55 * face) * smoothstep(-0.3, 0.3, face));
    return shape * (0.3 + 0.9 * rolling(p * 0.7 + 13.0).x);
}

fn land(p: vec3f, size: f32) -> vec2f {
    let wild = smoothstep(230.0, 480.0, length((p.xz - SITE.xz + vec2f(60.0, 50.0)) * vec2f(0.85, 1.0)));
    let great = dune(turned(p.xz, 0.42) / 190.0 + vec2f(0.36, 4.2)) * 30.0;
    let lesser = dune(turned(p.xz, 0.1) / 52.0 + 3.0) * 4.5 * smoothstep(22.0, 3.0, great);
    let sand = mix(7.0, great, wild) + lesser * (0.25 + 0.75 * wild);

    let far = smoothstep(3200.0, 6500.0, p.z);
    let range = hills(p.xz + vec2f(900.0, 0.0), 2300.0, 900.0) * far;
    let worn = eroded(p.xz, range, 620.0, 0.16, select(1e5, size, far > 0.0)) - 400.0;
    // Hard beds stand as cliffs.
    let mesa = worn * 0.5 + 70.0 * smoothstep(90.0, 130.0, worn) + 80.0 * smoothstep(230.0, 260.0, worn);
    return nearer(vec2f((p.y - sand) * 0.85, SAND), vec2f((p.y - mesa) * 0.55, CLIFF));
}

fn slope_of(side: vec3f, base: f32, height: f32) -> f32 {
    return (side.x * height + (side.y - height) * base) / length(vec2f(base, height));
}

fn hull(q: vec3f) -> f32 {
    return slope_of(four_sides(q), BASE, HEIGHT - 4.0);
}

fn wonder(q: vec3f) -> vec2f {
    let side = four_sides(q);
    let face = hull(q);
    // Low down the casing has fallen, and shows the steps beneath.
    let bare = smoothstep(0.0, 1.0, (noise2(vec2f(floor((q.x + q.z) / 5.0) * 0.11, floor(q.y / 3.0) * 0.16)) * 75.0 - 8.0 - floor(q.y / 3.0) * 3.0) * 0.5);
    let steps = 0.9 + 1.5 * (0.5 - fract(q.y / 3.0));
    var near = vec2f((face + bare * steps) * 0.8, select(CASING, SANDSTONE, bare > 0.5));
    let bands = min(outside(q.y, 136.0, HEIGHT), min(outside(q.y, 127.0, 130.5), outside(q.y, 120.5, 122.0)));
    near = nearer(near, vec2f(max(face - 0.7, bands), GILT));
    near = nearer(near, vec2f(max(face - 1.0, (side.x - side.z) * 0.707 - 1.5), GILT));
    near = nearer(near, vec2f(taper(side.x, q.y, -8.0, 5.0, BASE + 12.0, BASE + 8.0), SANDSTONE));

    // A porch, with a winged sun over its door.
    let door = q - vec3f(0.0, 0.0, -BASE + 12.0);
    let porch = max(taper(abs(door.x), q.y, 0.0, 38.0, 18.0, 14.0), abs(door.z) - 20.0 + q.y * 0.1);
    let cornice = cuboid(door - UP * 39.5, vec3f(16.0, 1.5, 18.0));
    near = nearer(near, vec2f(max(min(porch, cornice), -cuboid(door - vec3f(0.0, 13.0, -20.0), vec3f(5.0, 13.0, 9.0))), SANDSTONE));
    near = nearer(near, vec2f(min(ellipsoid(door - vec3f(0.0, 32.0, -16.6), vec3f(11.0, 1.6, 1.0)), length(door - vec3f(0.0, 32.0, -15.5)) - 2.9), GILT));

    // Twin pylons and obelisks before it, with a colonnade behind them.
    let gate = vec3f(abs(q.x), q.y, q.z) - GATE;
    let pylon = max(taper(abs(gate.x - 24.0), q.y, -4.0, 27.0, 19.0, 15.0), abs(gate.z) - 7.0 + q.y * 0.12);
    let lintel = min(cuboid(gate - vec3f(24.0, 28.0, 0.0), vec3f(16.0, 1.0, 4.8)), cuboid(gate - UP * 17.0, vec3f(9.0, 2.0, 4.0)));
    let columns = drum(length(vec2f(gate.x - 34.0, repeated(gate.z - 30.0, 6.5, 3.0))), q.y, -4.0, 14.0, 1.7);
    let roof = cuboid(gate - vec3f(34.0, 15.0, 29.0), vec3f(2.6, 1.2, 24.0));
    near = nearer(near, vec2f(min(min(pylon, lintel), min(columns, roof)), SANDSTONE));
    let obelisk = four_sides(gate - vec3f(15.0, 0.0, -24.0));
    near = nearer(near, vec2f(taper(obelisk.x, q.y, -4.0, 44.0, 3.0, 1.8), CASING));
    return nearer(near, vec2f(taper(obelisk.x, q.y, 44.0, 49.0, 1.9, 0.0), GILT));
}

// Date palms about the site, each in its own cell.
fn palms(p: vec3f) -> vec2f {
    let cell = floor(p.xz / 17.0);
    let luck = dice(cell);
    let from_site = to_site(vec3f(cell.x + 0.5, 0.0, cell.y + 0.5) * 17.0);
    let grove = min(length((from_site.xz - vec2f(-95.0, -205.0)) * vec2f(0.8, 1.2)), length(from_site.xz - vec2f(92.0, -200.0)) * 1.3);
    let flat = p.xz - (cell + 0.5) * 17.0;
    let to_next = 10.0 - max(abs(flat.x), abs(flat.y));
    if grove > 25.0 + 55.0 * luck.w {
        return vec2f(max(max(to_next, grove * 0.7 - 70.0), p.y - 34.0), FROND);
    }
    let height = 20.0 + 9.0 * luck.z;
    let trunk = vec3f(flat.x, p.y - height, flat.y) - vec3f(luck.x - 0.5, 0.0, luck.y - 0.5) * (2.0 + 4.0 * square(saturate(p.y / height)));
    let frond = around(yawed(trunk, luck.x * 9.0 + f32(trunk.y > 0.3)), 9.0);
    let arcs = min(abs(frond.y - frond.x * (0.35 - 0.17 * frond.x)), abs(frond.y - frond.x * (1.3 - 0.24 * frond.x)));
    let fronds = max(max(arcs * 0.6 - 0.16, abs(frond.z) - 0.75 + 0.02 * frond.x * frond.x), frond.x - 3.8 - 1.8 * luck.y + 0.9 * noise3(p * 2.5));
    let near = nearer(vec2f(max(length(trunk.xz) - 0.4, trunk.y), TIMBER), vec2f(fronds, FROND));
    return vec2f(min(near.x, max(to_next, p.y - 34.0)), near.y);
}

// The lesser pyramids of earlier kings.
fn grounds(p: vec3f) -> vec2f {
    let first = four_sides(yawed(p - vec3f(690.0, 0.0, 1500.0), SITE_TURN));
    let second = four_sides(yawed(p - vec3f(-870.0, 0.0, 1150.0), SITE_TURN));
    let third = four_sides(yawed(p - vec3f(-215.0, 0.0, 1650.0), SITE_TURN));
    let old = min(slope_of(first, 125.0, 165.0), min(slope_of(second, 92.0, 122.0), slope_of(third, 70.0, 92.0)));
    return nearer(vec2f((old + 1.6 * (0.5 - fract(p.y / 3.5))) * 0.8, SANDSTONE), palms(p));
}

fn surface(plain: Surface, p: vec3f, stuff: f32, size: f32) -> Surface {
    var made = plain;
    let q = to_site(p);
    if stuff == SAND {
        made.colour = vec3f(0.64, 0.315, 0.15) * (0.8 + 0.4 * fbm2(p.xz * 0.02, 6)) * (0.94 + 0.12 * noise3(octave3(p) / (size * 3.0)));
        // The wind ripples a dune's back, and leaves its face smooth.
        let wind = turned(p.xz, 0.25);
        let ripple = wind.x * 1.25 + 3.0 * noise2(wind * vec2f(0.13, 0.2)) + 0.7 * noise2(wind * 0.7);
        let tilt = (smoothstep(0.0, 0.7, fract(ripple)) - smoothstep(0.7, 1.0, fract(ripple)) - 0.5) * shows(0.42, size) * smoothstep(0.86, 0.96, made.normal.y);
        made.normal = normalize(made.normal + vec3f(0.97, 0.0, -0.25) * tilt * 0.34 * (0.3 + noise2(wind * 0.05)));
        made.roughness = 0.7;
    } else if stuff == CLIFF {
        made.colour = vec3f(0.42, 0.22, 0.12);
        made = rock(made, p, 160.0, size);
    } else if stuff == FROND {
        made.colour = vec3f(0.11, 0.17, 0.035);
        made.leafy = 1.0;
    } else {
        let is_cased = stuff == CASING;
        made.colour = select(vec3f(0.52, 0.33, 0.17), vec3f(0.84, 0.68, 0.47), is_cased) * mix(1.0, weathering(q, 30.0), 0.45);
        made.roughness = select(0.85, 0.55, is_cased);
        made = masonry(made, vec2f(q.x + q.z, q.y), select(vec2f(4.2, 3.0), vec2f(3.6, 1.5), is_cased), size, select(0.7, 0.04, is_cased));
        made.colour *= 0.85 + 0.3 * fbm3(p * 0.9, 3);
    }
    return made;
}

fn lamps(p: vec3f, normal: vec3f) -> vec3f {
    let fires = lamp(p, normal, from_site(vec3f(0.0, 9.0, -BASE - 4.0)), 13.0) + lamp(p, normal, from_site(GATE + vec3f(0.0, 5.0, -14.0)), 11.0);
    // The capstone burns brighter towards its tip.
    let capstone = square(saturate((p.y - SITE.y - 128.0) / 52.0)) * step(length(p.xz - SITE.xz), 70.0);
    return FIRELIGHT * fires * stands_at(20.0) * (1.0 - 0.7 * shot.hour) + vec3f(0.8, 0.7, 0.5) * capstone * gilded() + vec3f(0.0, 0.012, 0.09) * normal.y;
}

fn surf(p: vec3f) -> f32 {
    return 0.0;
}

fn retouch(sight: Sight, point: vec2f, origin: vec3f, ray: vec3f, t: f32) -> Sight {
    return sight;
}

fn heavens(ray: vec3f, sharp: f32) -> vec3f {
    return vec3f(0.0);
}

// Veils of sand stream over the near dunes.
fn alive(colour: vec3f, point: vec2f, ray: vec3f, depth: f32) -> vec3f {
    let p = EYE + ray * depth;
    let wind = turned(p.xz, 0.25) * vec2f(0.03, 0.09) - vec2f(live.time * 0.16, 0.0);
    let veil = smoothstep(0.5, 0.85, fbm2(wind + noise2(wind * 2.0 + live.time * 0.1), 4)) * smoothstep(700.0, 200.0, depth);
    return mix(colour, GROUND * (now.sunlight * 0.4 + ambient(UP)), veil * (0.1 + 0.8 * live.storm));
}
