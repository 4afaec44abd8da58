// A stepped temple in the mist of a jungle, through a morning.

const EYE = vec3f(0.0, 58.0, 0.0);
const HORIZON = -0.03;
const FOCAL = 1.3;
const FAR = 9000.0;
const LAND_TOP = 620.0;
const STRIDE = 0.8;
const GROUND = vec3f(0.10, 0.16, 0.05);

const SITE = vec3f(52.0, 12.0, 290.0);
const SITE_TURN = 0.62;
const HEIGHT = 122.0;
const LIFT = 4.2;
const WORKS_LOW = vec3f(-330.0, -12.0, 205.0);
const WORKS_HIGH = vec3f(135.0, 155.0, 560.0);

const WATER = NO_WATER;
const SWELL = 0.0;
const WAVELENGTH = 1.0;
const WATER_COLOUR = vec3f(0.0);

const CLOUD_BASE = 1500.0;
const CLOUD_DEPTH = 1700.0;
const CLOUD_SEED = 63.0;
const MIST_LEVEL = 16.0;
const MIST_BANKS = 330.0;

const KARST = 0.0;
const CANOPY = 1.0;
const LIMESTONE = 2.0;
const SANCTUM = 3.0;

const FALL = vec2f(-405.0, 760.0);

fn hour(t: f32) -> Hour {
    var h = sun_at(mix(-100.0, -130.0, t), mix(19.0, 44.0, t));
    h.exposure *= vec3f(1.22, 1.2, 0.98);
    h.turbidity = 3.6;
    h.haze = 2.3e-4;
    h.mist = mix(11e-4, 5e-4, t);
    h.mist_height = 30.0;
    h.cover = 0.42;
    h.cirrus = 0.2;
    h.shafts = 1.0;
    return h;
}

fn tower(p: vec3f, foot: vec2f, radius: f32, height: f32) -> f32 {
    let rise = saturate(p.y / height);
    return length(vec2f(length(p.xz - foot), max(p.y - height + radius * 0.6, 0.0))) - radius * (0.6 + 0.5 * square(1.0 - rise));
}

// Limestone towers: three that frame the view, and a country of others beyond.
fn towers(p: vec3f) -> f32 {
    let cell = floor(p.xz / 620.0);
    let luck = dice(cell + 3.0);
    let scattered = tower(p, (cell + 0.36 + 0.28 * luck.xy) * 620.0, 95.0 + 75.0 * luck.z, 130.0 + 330.0 * luck.w);
    let to_next = 335.0 - max(abs(p.x - (cell.x + 0.5) * 620.0), abs(p.z - (cell.y + 0.5) * 620.0));
    let beyond = select(1290.0 - p.z, min(scattered, to_next + 30.0), p.z > 1240.0);
    let gorge = blend(tower(p, FALL + vec2f(-135.0, 30.0), 150.0, 350.0), min(tower(p, FALL + vec2f(5.0, 105.0), 120.0, 215.0), tower(p, FALL + vec2f(105.0, 90.0), 95.0, 265.0)), 30.0);
    return min(min(beyond, gorge), tower(p, vec2f(450.0, 720.0), 135.0, 310.0));
}

fn land(p: vec3f, size: f32) -> vec2f {
    let floor_height = 26.0 * noise2(p.xz / 170.0 + 4.0) - 8.0;
    let bulk = towers(p);
    let fluted = (fbm3(p * vec3f(0.016, 0.006, 0.016), select(1, octaves_between(60.0, size * 2.0, 5), bulk < 60.0)) - 0.5) * 85.0;
    let cliff = (bulk + fluted) * 0.7;
    let above = blend(p.y - floor_height, cliff, 30.0);
    // Trees hold the plain and the summits, and leave the cliffs bare in patches.
    let bare = smoothstep(0.42, 0.56, noise3(p * vec3f(0.012, 0.007, 0.012))) * smoothstep(30.0, 60.0, p.y);
    let by_fall = smoothstep(45.0, 22.0, abs(p.x / p.z * FALL.y - FALL.x)) * smoothstep(30.0, 50.0, p.y) * smoothstep(208.0, 196.0, p.y);
    let from_clearing = p.xz - SITE.xz + vec2f(14.0, 20.0);
    let trees = broadleaves(p + vec3f(0.0, 0.0, max(p.y - 45.0, 0.0) * 0.9), above + 22.0 * max(bare, by_fall), 13.0, vec3f(length(from_clearing) - 52.0, normalize(from_clearing)), size);
    // On a cliff the crowns cling to the rock.
    let near = nearer(vec2f(above, KARST), vec2f(max(trees.x, above - mix(26.0, 11.0, smoothstep(50.0, 90.0, p.y)) + 5.0 * noise3(p * 0.2)), CANOPY + trees.y));
    return vec2f(max(near.x, above - 25.0), near.y);
}

fn hull(q: vec3f) -> f32 {
    return (four_sides(q).x - max(48.0 - q.y * 0.44, 10.0)) * 0.9;
}

// Nine battered terraces with a stair up the front, `q.y` from 0 to 81.
fn terraces(q: vec3f) -> f32 {
    let side = four_sides(q);
    var near = 1e5;
    let first = clamp(floor(q.y / 9.0 - 0.5), 0.0, 7.0);
    for (var index = shot.zero; index < 2; index++) {
        let tier = first + f32(index);
        let reach = 47.0 - tier * 3.9;
        let y = q.y - tier * 9.0;
        // The corners are set back, and a panel is sunk in each face.
        let inset = 1.3 * smoothstep(0.0, 0.3, side.z - reach * 0.74) + 0.6 * smoothstep(0.2, 0.0, max(abs(y - 4.4) - 1.6, abs(repeated(side.z, 5.2, 9.0)) - 1.7));
        near = min(near, min(taper(side.x + inset, y, -1.0, 9.0, reach, reach - 1.8), drum(side.x + min(inset, 1.3), y, 7.5, 8.7, reach - 0.7)));
    }
    let slope = (-q.z - 54.0 + q.y * 0.49) * 0.89;
    let stair = max(max((slope + 0.55 * min(fract(q.y / 1.5) * 1.18, (1.0 - fract(q.y / 1.5)) * 6.5)) * 0.6, abs(q.x) - 7.0), max(q.y - 81.0, q.z));
    let ramps = max(max(slope - 0.9, abs(abs(q.x) - 7.4) - 1.0), max(q.y - 82.0, q.z));
    let plinth = taper(side.x, q.y, -24.0, 0.0, 53.0, 49.0);
    return max(min(min(near * 0.8, plinth), min(stair, ramps)), hull(q) - 8.0);
}

fn wonder(q: vec3f) -> vec2f {
    let worn = (noise3(q * 0.55) - 0.5) * 0.14 + square(noise3(q * 1.7)) * 0.16;
    let shrine = min(cuboid(q - UP * 87.0, vec3f(10.5, 6.0, 8.0)), taper(max(abs(q.x), abs(q.z) + 2.5), q.y, 92.0, 99.0, 11.8, 9.6));
    let doors = cuboid(vec3f(repeated(q.x, 6.2, 1.0), q.y - 85.0, q.z + 8.0), vec3f(1.7, 4.0, 3.0));
    // The roof comb is pierced like a lattice.
    let comb = max(taper(abs(q.x) + 0.9 * fract(q.y / 4.0), q.y, 99.0, 117.0, 9.4, 5.0), abs(q.z - 2.0) - 4.2 + (q.y - 99.0) * 0.16);
    let holes = max(abs(repeated(q.x, 2.8, 2.0)) - 0.6, abs(repeated(q.y - 108.0, 4.0, 1.0)) - 1.0);
    var near = vec2f(min(terraces(q), min(max(shrine, -doors), max(comb, -holes))) + worn, LIMESTONE);
    near = nearer(near, vec2f(cuboid(q - UP * 85.0, vec3f(9.0, 4.0, 5.4)), SANCTUM));

    // A rayed sun on the comb, a frieze of frets, and a brazier on each corner.
    let face = q - vec3f(0.0, 111.0, -2.6);
    let ray = around(face.xzy, 16.0);
    let rays = max(abs(ray.z) - (11.0 - ray.x) * 0.24, abs(face.z) - 0.3);
    let disc = drum(length(face.xy), face.z, -0.9 + 0.25 * cos(length(face.xy) * 2.6), 0.5, 5.8);
    let fret = step(0.5, fract((q.x + q.z) * 0.3 + 0.5 * floor(q.y)));
    let frieze = drum(max(abs(q.x), abs(q.z) + 2.5), q.y, 92.6, 95.6, 11.9 + 0.25 * fret);
    let rail = max(max((-q.z - 54.0 + q.y * 0.49) * 0.89 - 1.3, abs(abs(q.x) - 7.4) - 0.5), max(q.y - 82.5, q.z));
    let corner = vec3f(abs(q.x) - 12.2, q.y - 81.0, abs(q.z) - 12.2);
    near = nearer(near, vec2f(min(min(min(rays, disc), min(frieze, rail)), taper(length(corner.xz), corner.y, 0.0, 2.6, 0.6, 1.5)), GILT));
    return nearer(near, vec2f(ellipsoid(corner - UP * 3.3, vec3f(0.9, 1.6, 0.9)), FLAME));
}

// An older temple, lost in the trees.
fn grounds(p: vec3f) -> vec2f {
    let q = yawed(p - vec3f(-135.0, 4.0, 500.0), 0.9) / 0.62;
    let shrine = min(cuboid(q - UP * 87.0, vec3f(10.0, 7.0, 8.0)), taper(max(abs(q.x), abs(q.z) + 4.0), q.y, 92.0, 112.0, 9.5, 6.0));
    return vec2f((min(terraces(q), shrine) + (noise3(q * 0.17) - 0.4) * 3.5) * 0.55, LIMESTONE);
}

fn surface(plain: Surface, p: vec3f, stuff: f32, size: f32) -> Surface {
    var made = plain;
    let q = to_site(p);
    let kind = floor(stuff);
    if kind == CANOPY {
        let turn = fract(stuff);
        made.colour = mix(vec3f(0.022, 0.075, 0.022), vec3f(0.13, 0.20, 0.025), saturate(turn * turn + 0.5 * noise3(p * 0.2) - 0.15));
        // A few are in flower.
        made.colour = mix(made.colour, vec3f(0.50, 0.30, 0.03), step(0.975, turn) * step(turn, 0.99) * smoothstep(0.3, 0.6, noise3(p * 0.9)));
        made = foliage(made, p, max(0.55, size * 4.0));
    } else if kind == KARST {
        made.colour = mix(vec3f(0.03, 0.06, 0.02), vec3f(0.30, 0.28, 0.22) * weathering(p, 25.0), smoothstep(0.75, 0.5, plain.normal.y));
        made = rock(made, p, 30.0, size);
        let across = p.x / p.z * FALL.y - FALL.x + 5.0 * noise2(vec2f(p.y * 0.02, 0.0));
        let threads = fbm2(vec2f(across * 0.5, p.y * 0.02), 4);
        made.flowing = smoothstep(0.0, 7.0, 19.0 - p.y * 0.06 - abs(across) + 26.0 * (threads - 0.55)) * smoothstep(208.0, 185.0, p.y + 25.0 * threads - 12.0) * step(p.z, 1000.0);
        let spume = 0.45 + 0.9 * fbm2(vec2f(across * 0.8, p.y * 0.11), 4);
        made.colour = mix(made.colour * (0.4 + 0.6 * smoothstep(12.0, 40.0, abs(across))), vec3f(0.9) * spume, made.flowing);
        made.glow = vec3f(luma(ambient(UP))) * made.flowing * spume;
    } else if kind == SANCTUM {
        made.colour = vec3f(0.02);
        made.glow = FIRELIGHT * 1.3 * smoothstep(90.0, 81.0, q.y) * stands_at(99.0);
    } else {
        made.colour = vec3f(0.46, 0.41, 0.31) * weathering(q, 7.0);
        made = masonry(made, vec2f(q.x + q.z, q.y), vec2f(2.2, 1.125), size, 0.7);
        // Moss takes the ledges, and creepers hang from them.
        let damp = fbm3(q * vec3f(0.2, 0.08, 0.2), 5) + 0.16 * (noise3(p * 3.1) - 0.5) + 0.13 * plain.normal.y + 0.14 * (1.0 - q.y / 60.0);
        made.colour = mix(made.colour, vec3f(0.05, 0.10, 0.02) * (0.3 + 1.4 * noise3(p * 4.3)), smoothstep(0.55, 0.7, damp));
    }
    return made;
}

fn lamps(p: vec3f, normal: vec3f) -> vec3f {
    return FIRELIGHT * lamp(p, normal, from_site(vec3f(0.0, 84.5, -12.0)), 4.5) * stands_at(99.0);
}

fn surf(p: vec3f) -> f32 {
    return 0.0;
}

// A palm frond that springs from `root`, and droops.
fn frond(point: vec2f, root: vec2f, bearing: f32, reach: f32) -> vec4f {
    let straight = turned(point - root, -bearing) / reach;
    let q = vec2f(straight.x, straight.y + 0.32 * straight.x * straight.x * sign(cos(bearing)));
    let comb = (q.x - abs(q.y) * (0.55 + 1.6 * abs(q.y))) * 30.0 + 0.5 * step(q.y, 0.0);
    let luck = dice(vec2f(floor(comb), bearing * 9.0 + step(q.y, 0.0)));
    let stem = comb / 30.0;
    let blade = 0.27 * sqrt(saturate(stem * 4.0) * saturate(1.0 - stem)) * (0.8 + 0.3 * luck.x);
    let width = 0.44 * sqrt(saturate(1.0 - abs(q.y) / max(blade, 1e-4))) - 0.03;
    let pixel = shot.pixel * 1.5 / reach;
    let amount = max(cover((width - abs(fract(comb) - 0.5)) / 40.0, pixel) * step(abs(q.y), blade), cover(0.005 * (1.05 - q.x) - abs(q.y), pixel) * step(0.0, q.x) * step(q.x, 0.98));
    let light = ambient(UP) * 0.35 + now.sunlight * 0.3 * square(luck.y * noise2(q * 4.0 + bearing)) * (1.0 + step(fract(comb), 0.5));
    return vec4f(vec3f(0.06, 0.15, 0.025) * light, 1.0) * amount;
}

fn retouch(sight: Sight, point: vec2f, origin: vec3f, ray: vec3f, t: f32) -> Sight {
    var seen = sight;
    let is_right = point.x > 0.0;
    let root = select(vec2f(-1.06, -0.13), vec2f(0.96, -0.08), is_right) - vec2f(0.0, shot.span.z * 0.5);
    for (var index = shot.zero; index < select(0, 6, length(point - root) < 0.7); index++) {
        let luck = dice(vec2f(f32(index), f32(is_right)));
        seen = in_front(seen, frond(point, root, 0.55 + 0.42 * f32(index) + 0.15 * luck.x, 0.42 + 0.16 * luck.y));
    }
    return seen;
}

fn heavens(ray: vec3f, sharp: f32) -> vec3f {
    return vec3f(0.0);
}

// Spray boils up at the foot of the fall.
fn alive(colour: vec3f, point: vec2f, ray: vec3f, depth: f32) -> vec3f {
    let from_foot = ((EYE + ray * FALL.y / ray.z).xy - vec2f(FALL.x, 38.0)) / vec2f(62.0, 46.0);
    let billows = fbm2(from_foot * 2.2 - vec2f(0.0, live.time * 0.12), select(0, 5, length(from_foot) < 2.0));
    let spray = smoothstep(1.25, 0.0, length(from_foot) + 1.4 * (0.5 - billows)) * smoothstep(560.0, 760.0, depth);
    return mix(colour, mist_light(ray) * 1.6, spray * 0.85 * (1.0 - 0.7 * live.storm));
}
