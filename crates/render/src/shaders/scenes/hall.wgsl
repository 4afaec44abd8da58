// A stave hall by a fjord under the aurora, from moonrise to the dead of night.

const EYE = vec3f(0.0, 5.5, 0.0);
const HORIZON = -0.22;
const FOCAL = 1.2;
const FAR = 14000.0;
const LAND_TOP = 2300.0;
const STRIDE = 0.75;
const GROUND = vec3f(0.55, 0.62, 0.7);

const SITE = vec3f(17.0, 3.6, 88.0);
const SITE_TURN = 0.72;
const HEIGHT = 36.0;
const LIFT = 1.8;
const WORKS_LOW = vec3f(-22.0, -1.0, 55.0);
const WORKS_HIGH = vec3f(38.0, 50.0, 110.0);

const WATER = 0.0;
const SWELL = 0.003;
const WAVELENGTH = 3.0;
const WATER_COLOUR = vec3f(0.006, 0.016, 0.026);

const CLOUD_BASE = 2600.0;
const CLOUD_DEPTH = 500.0;
const CLOUD_SEED = 8.0;
const MIST_LEVEL = 0.0;
const MIST_BANKS = 260.0;

const SNOW = 0.0;
const PEAK = 1.0;
const SPRUCE = 2.0;
const SHINGLE = 3.0;
const STAVE = 4.0;
const WINDOW = 5.0;
const SAIL = 6.0;
const BOULDER = 7.0;

fn hour(t: f32) -> Hour {
    var h = sun_at(mix(-118.0, -75.0, t), mix(21.0, 36.0, t));
    h.exposure = vec3f(0.14, 0.22, 0.38);
    h.turbidity = 1.0;
    h.ambient = 1.25;
    h.haze = 4e-5;
    h.mist = 3e-4;
    h.mist_height = 16.0;
    h.cover = -0.5;
    h.cirrus = 0.0;
    h.shafts = 0.0;
    h.night = 1.0;
    return h;
}

// How far inland a point is.
fn inland(p: vec2f) -> f32 {
    let knoll = 47.0 - length((p - vec2f(44.0, 100.0)) * vec2f(0.9, 1.0));
    let right = p.x - 12.0 - 0.13 * p.y - 60.0 * smoothstep(90.0, 20.0, p.y);
    let left = -p.x - 80.0 - 0.32 * p.y - 200.0 * smoothstep(170.0, 60.0, p.y);
    return max(max(knoll, p.y - 1900.0 + 260.0 * noise2(p * 0.006)), max(right, left) * 0.8) + 9.0 * (noise2(p * 0.06) - 0.5);
}

fn land(p: vec3f, size: f32) -> vec2f {
    let ashore = inland(p.xz);
    let drifts = 1.1 * noise2(p.xz * 0.16) + 0.3 * noise2(p.xz * 0.55);
    let bank = min(ashore * 0.45, 2.6 * smoothstep(-6.0, 16.0, ashore) + 0.3) + drifts * smoothstep(-3.0, 3.0, ashore) + 0.11 * max(ashore - 45.0, 0.0) * smoothstep(1500.0, 200.0, ashore);
    let massif = hills(p.xz + 700.0, 1500.0, 520.0) * smoothstep(150.0, 1700.0, ashore) + peak(p.xz, vec2f(-1250.0, 4300.0), 2100.0, 1250.0) + peak(p.xz, vec2f(2350.0, 3900.0), 1900.0, 1050.0) + peak(p.xz, vec2f(-3300.0, 3300.0), 1700.0, 900.0) + peak(p.xz, vec2f(250.0, 7000.0), 2600.0, 1300.0);
    let height = max(bank, -3.0) + eroded(p.xz, massif, 640.0, 0.24, select(1e5, size, massif.x > 0.5));
    let above = p.y - height;
    var near = vec2f(above * select(0.9, 0.6, p.z > 500.0), select(SNOW, PEAK, massif.x > 20.0));
    let lumps = fbm3(p * vec3f(0.4, 0.25, 0.4), select(1, 4, abs(ashore) < 9.0 && above < 3.0));
    near = nearer(near, vec2f((max(above, p.y) + 3.0 * (0.4 - lumps) + 0.028 * min(square(ashore - 1.0), 90.0)) * 0.7, BOULDER));
    let vigour = smoothstep(3.0, 12.0, ashore + p.z * 0.006) * smoothstep(24.0, 34.0, length(p.xz - SITE.xz + vec2f(0.0, 12.0))) * smoothstep(260.0, 90.0, height) * (0.35 + 0.6 * noise2(p.xz * 0.02));
    let trees = conifers(p, above, 7.0, vigour, size);
    near = nearer(near, vec2f(max(max(trees.x, -ashore * 0.6), (above - 21.0) * 0.6), SPRUCE + trees.y));
    return vec2f(max(near.x, (above - 21.0) * 0.6), near.y);
}

fn hull(q: vec3f) -> f32 {
    return max(abs(q.x) - max(9.5 - q.y * 0.33, 2.0), abs(q.z) - max(12.5 - q.y * 0.42, 2.0)) * 0.92;
}

// A gabled tier along z: walls from `low` to `eaves`, a steep roof, gilt bargeboards, and a dragon on each gable.
fn tier(q: vec3f, half: vec2f, low: f32, eaves: f32) -> vec2f {
    let p = vec3f(abs(q.x), q.y, abs(q.z));
    let ridge = eaves + half.x * 1.35;
    let pitch = (p.y - ridge + p.x * 1.35) * 0.595;
    let walls = max(max(p.x - half.x, p.z - half.y), max(low - p.y, pitch));
    let roof = max(abs(pitch - 0.12) - 0.2, max(p.x - half.x - 0.75, p.z - half.y - 0.6));
    let window = min(arch(repeated(p.x, 1.15, f32(half.x > 2.5)), p.y - eaves - half.x * 0.1, 0.26, half.x * 0.22), arch(repeated(p.z, 1.9, floor(half.y / 2.2)), p.y - eaves + 2.1, 0.24, 0.55));
    let door = select(1.0, arch(p.x, p.y + 0.5, 0.75, 2.7), low < 0.0);
    var near = nearer(vec2f(max(walls, -min(window, door)), STAVE), vec2f(roof, SHINGLE));
    near = nearer(near, vec2f(walls + 0.15, WINDOW));
    let boards = max(max(abs(pitch - 0.1) - 0.26, abs(p.z - half.y - 0.65) - 0.08), p.x - half.x - 0.95);
    let crest = max(max(p.x - 0.07, p.z - half.y), outside(p.y - ridge, 0.0, 0.95 + 0.16 * sin(p.z * 7.0)));
    let neck = p - vec3f(0.0, ridge + 0.4, half.y + 0.4);
    // The neck is an arc, flat as carved planks are, with a scalloped mane and open jaws.
    let curve = vec2f(neck.z + 0.25, neck.y - 1.65);
    let arc = max(abs(length(curve) - 1.65) - 0.3 + 0.075 * neck.y - 0.03 * sin(neck.y * 14.0), max(-curve.x, curve.y - 0.35));
    let snout = vec3f(neck.x, turned(neck.yz - vec2f(2.15, 1.75), 0.45));
    let head = max(ellipsoid(snout, vec3f(0.17, 0.3, 0.8)), -max(abs(snout.y + 0.04) - 0.3 * snout.z, -snout.z));
    let dragon = min(max(arc, p.x - 0.11), head);
    return nearer(near, vec2f(min(min(boards, crest), dragon), GILT));
}

fn wonder(q: vec3f) -> vec2f {
    // An arcade goes round the foot, under a skirt of roof.
    let out = max(abs(q.x), abs(q.z) - 3.0);
    let along = select(q.x, q.z, abs(q.x) > abs(q.z) - 3.0);
    let arcade = drum(out, q.y, -2.0, 3.4, 8.2);
    var near = vec2f(max(arcade, -arch(repeated(along, 1.2, 9.0), q.y - 1.5, 0.36, 0.75)), STAVE);
    near = nearer(near, vec2f(arcade + 0.15, WINDOW));
    near = nearer(near, vec2f(taper(out, q.y, 3.2, 7.6, 9.2, 5.2), SHINGLE));
    near = nearer(near, vec2f(taper(out, q.y, 10.2, 13.2, 6.3, 3.6), SHINGLE));
    near = nearer(near, vec2f(drum(out, q.y, 6.0, 10.4, 5.3), STAVE));

    // The nave, a transept, the porches of both, and a turret.
    var halves = array(vec2f(3.5, 7.2), vec2f(2.3, 6.0), vec2f(2.2, 12.2), vec2f(2.0, 9.2), vec2f(1.7, 2.5));
    var eaves = array(15.6, 11.6, 4.4, 4.4, 23.2);
    for (var index = shot.zero; index < 5; index++) {
        near = nearer(near, tier(select(q, q.zyx, (index & 1) == 1), halves[index], eaves[index] - 6.4, eaves[index]));
    }
    let side = eight_sides(q).x;
    near = nearer(near, vec2f(drum(side, q.y, 24.0, 27.8, 0.95), STAVE));
    return nearer(near, vec2f(min(taper(side, q.y, 27.6, 29.0, 1.7, 0.8), taper(side, q.y, 29.0, 36.0, 0.8, 0.02)), GILT));
}

// A longship at its mooring, and torches up the path from it.
fn grounds(p: vec3f) -> vec2f {
    let s = yawed(p - vec3f(-10.0, 0.0, 74.0), -0.3);
    let sheer = 0.75 + 0.006 * s.x * s.x + 0.00024 * square(s.x * s.x);
    let ship = max(ellipsoid(s - UP * (sheer - 0.1), vec3f(8.2, 1.4 + 0.01 * s.x * s.x, 1.9)), s.y - sheer) * 0.7;
    let mast = min(rod(s, vec3f(0.0), UP * 8.5, 0.1), rod(s, vec3f(-2.6, 7.0, -2.0), vec3f(2.6, 7.0, 2.0), 0.2));
    let end = vec3f(abs(s.x), s.y, s.z);
    let canvas = yawed(s - UP * 4.8, -0.656);
    let sail = max(abs(canvas.z + 0.7 - 0.045 * canvas.x * canvas.x - 0.1 * canvas.y * canvas.y + 0.04 * sin(canvas.x * 7.0)) * 0.7 - 0.03, max(abs(canvas.x) - 3.05, abs(canvas.y) - 2.15));
    var near = vec2f(min(min(ship, mast), rod(end, UP * 8.4, vec3f(7.4, 1.9, 0.0), 0.02)), STAVE);
    near = nearer(near, vec2f(sail, SAIL + 0.5 * step(0.5, fract(canvas.x * 0.82))));
    let curl = length(vec2f(length(end.xy - vec2f(7.9, 3.75)) - 0.33, s.z)) - 0.1;
    let shields = drum(length(vec2f(repeated(s.x, 0.9, 4.0), s.y - 0.85)), abs(s.z) + s.x * s.x * 0.017, 1.85, 1.95, 0.36);
    near = nearer(near, vec2f(min(min(curl, shields), rod(end, vec3f(7.7, 1.8, 0.0), vec3f(8.25, 3.6, 0.0), 0.15)), GILT));
    let path = to_site(p) - vec3f(0.0, 0.0, -17.5);
    let torch = vec3f(abs(path.x) - 2.6, path.y, repeated(path.z, 4.0, 0.0));
    near = nearer(near, vec2f(taper(length(torch.xz), torch.y, -3.0, 1.7, 0.05, 0.13), STAVE));
    return nearer(near, vec2f(taper(length(torch.xz) + 0.14 * noise3(p * 7.0), torch.y, 1.7, 2.7, 0.27, 0.03), FLAME));
}

fn surface(plain: Surface, p: vec3f, stuff: f32, size: f32) -> Surface {
    var made = plain;
    let q = to_site(p);
    let kind = floor(stuff);
    var snow = 1.0;
    if kind == SNOW {
        made.colour = vec3f(0.04);
        snow = smoothstep(0.02, 0.12, p.y);
        made.normal = bumped(made.normal, p * vec3f(0.4, 1.0, 1.0), 0.35, 0.09 * shows(0.35, size));
    } else if kind == PEAK {
        made.colour = vec3f(0.10, 0.10, 0.11);
        made = rock(made, p, 120.0, size);
        snow = smoothstep(0.46, 0.56, plain.normal.y + 0.9 * (fbm3(p / 170.0, 4) - 0.5) + p.y * 6e-5);
    } else if kind == SPRUCE {
        made.colour = vec3f(0.018, 0.04, 0.03);
        snow = smoothstep(0.42, 0.62, plain.normal.y + 0.5 * (noise3(p * 1.1) - 0.5)) * 0.85;
    } else if kind == SHINGLE {
        made.colour = vec3f(0.13, 0.075, 0.045) * weathering(q, 2.0);
        made = masonry(made, vec2f(q.x + q.z, q.y), vec2f(0.32, 0.42), size, 0.9);
        made.roughness = 0.55;
        snow = smoothstep(0.5, 0.56, fbm3(q * vec3f(0.5, 0.35, 0.5), 4) + 0.14 * fract(q.y / 0.42) - 0.03) * step(0.3, plain.normal.y);
    } else if kind == SAIL {
        made.colour = select(vec3f(0.85, 0.74, 0.56), vec3f(0.8, 0.08, 0.04), stuff > SAIL) * weathering(p, 1.5);
        made.leafy = 0.6;
        snow = 0.0;
    } else if kind == BOULDER {
        made.colour = vec3f(0.12);
        made = rock(made, p, 1.2, size);
        snow = smoothstep(0.62, 0.72, plain.normal.y + 0.3 * (noise3(p * 3.0) - 0.5)) * smoothstep(0.2, 0.4, p.y);
    } else if kind == WINDOW {
        made.colour = vec3f(0.0);
        made.glow = FIRELIGHT * (0.9 + 1.4 * noise3(q * 0.8)) * stands_at(q.y + 6.0);
        snow = 0.0;
    } else {
        made.colour = vec3f(0.22, 0.11, 0.05) * weathering(q, 1.2);
        made = masonry(made, vec2f(q.y, q.x + q.z), vec2f(9.0, 0.38), size, 0.8);
        snow = smoothstep(0.8, 0.9, plain.normal.y);
    }
    made.colour = mix(made.colour, vec3f(0.82, 0.86, 0.92), snow);
    return made;
}

// Firelight spills from the arcade and the torches, and the aurora tints what faces it.
fn lamps(p: vec3f, normal: vec3f) -> vec3f {
    let torches = lamp(p, normal, from_site(vec3f(0.0, 2.6, -17.5)), 3.6);
    let yard = lamp(p, normal, from_site(vec3f(-15.0, 3.0, -3.0)), 4.2) + lamp(p, normal, from_site(vec3f(-9.0, 14.0, -14.0)), 5.5) * 0.6;
    return FIRELIGHT * (torches + lamp(p, normal, vec3f(-9.0, 2.2, 70.0), 2.2) + yard * stands_at(8.0)) + vec3f(0.004, 0.030, 0.018) * saturate(0.5 + 0.5 * normal.y + 0.3 * normal.z);
}

fn surf(p: vec3f) -> f32 {
    return 0.0;
}

fn retouch(sight: Sight, point: vec2f, origin: vec3f, ray: vec3f, t: f32) -> Sight {
    return sight;
}

// Curtains with a bright hem, rays that ripple along them, and a fringe that turns violet as it fades.
fn heavens(ray: vec3f, sharp: f32) -> vec3f {
    let sky = ray.xy / max(ray.z, 0.2);
    let time = live.time;
    var light = vec3f(0.0);
    for (var index = shot.zero; index < 4; index++) {
        let seed = f32(index) * 7.3;
        // The rays lean towards a point overhead.
        let along = (sky.x - 0.1) / (1.0 - 0.3 * min(sky.y, 2.0));
        let folded = along + 0.085 * sin(along * 9.0 + seed + time * 0.11) + 0.03 * sin(along * 23.0 - time * 0.17 + seed);
        let hem = 0.3 + 0.07 * f32(index) + (0.06 + 0.035 * f32(index)) * sin(folded * 2.6 + seed * 0.9 + time * 0.035) - along * (0.05 * f32(index) - 0.04) + 0.07 * (noise2(vec2f(folded * 6.0, seed + time * 0.05)) - 0.5);
        let rays = fbm2(vec2f(folded * 42.0 + time * 0.25, seed + time * 0.12), 3);
        let up = (sky.y - hem) / (0.02 + 0.11 * rays * rays + 0.008 * f32(index));
        let strength = smoothstep(0.3, 0.8, noise2(vec2f(folded * 1.9 + seed, time * 0.04 + 2.0))) * (0.45 + 1.1 * rays);
        let body = smoothstep(-0.3, 0.12, up) * exp(-max(up, 0.0) * 1.25);
        let fringe = smoothstep(0.3, 2.0, up) * exp(-max(up, 0.0) * 0.6);
        light += strength * (vec3f(0.05, 0.62, 0.26) * body + vec3f(0.13, 0.02, 0.18) * fringe) + vec3f(0.002, 0.018, 0.012) * exp(-abs(sky.y - hem) * 5.0);
    }
    return light * (0.62 + 0.5 * shot.hour + 0.6 * live.gleam) * smoothstep(0.0, 0.12, ray.y);
}

fn alive(colour: vec3f, point: vec2f, ray: vec3f, depth: f32) -> vec3f {
    return colour;
}
