// A golden pavilion on a still lake in autumn, from afternoon to dusk.

const EYE = vec3f(0.0, 3.0, 0.0);
const HORIZON = -0.15;
const FOCAL = 1.35;
const FAR = 16000.0;
const LAND_TOP = 2900.0;
const STRIDE = 0.8;
const GROUND = vec3f(0.26, 0.20, 0.12);

const SITE = vec3f(13.5, 0.0, 78.0);
const SITE_TURN = 0.55;
const HEIGHT = 26.0;
const LIFT = 1.5;
const WORKS_LOW = vec3f(-62.0, -1.0, 30.0);
const WORKS_HIGH = vec3f(34.0, 34.0, 104.0);

const WATER = 0.0;
const SWELL = 0.009;
const WAVELENGTH = 2.6;
const WATER_COLOUR = vec3f(0.012, 0.026, 0.020);

const CLOUD_BASE = 2400.0;
const CLOUD_DEPTH = 1100.0;
const CLOUD_SEED = 41.0;
const MIST_LEVEL = 0.0;
const MIST_BANKS = 95.0;

const EARTH_BANK = 0.0;
const MOUNTAIN = 1.0;
const MAPLE = 2.0;
const BOULDER = 3.0;
const SHINGLE = 4.0;
const CEDAR = 5.0;
const PAPER = 6.0;
const LACQUER = 7.0;

fn hour(t: f32) -> Hour {
    var h = sun_at(mix(-122.0, -84.0, t), mix(19.0, 2.0, t));
    h.exposure *= 0.9;
    h.turbidity = 1.8;
    h.haze = 7e-5;
    h.mist = 11e-4;
    h.mist_height = 9.0;
    h.cover = 0.32;
    h.cirrus = 0.5;
    h.shafts = 0.0;
    return h;
}

// How far inland a point is.
fn inland(p: vec2f) -> f32 {
    let far_shore = p.y - 205.0 - 0.25 * abs(p.x + 40.0) + 0.6 * max(-p.x - 110.0, 0.0);
    let headland = 62.0 - length((p - vec2f(74.0, 132.0)) * vec2f(0.85, 1.0));
    let islet = 17.0 - length((p - vec2f(-68.0, 92.0)) * vec2f(0.75, 1.0));
    return max(max(far_shore, headland), islet);
}

fn land(p: vec3f, size: f32) -> vec2f {
    let ashore = inland(p.xz) + 12.0 * (noise2(p.xz * 0.045) - 0.5);
    // A valley opens towards the mountain.
    let valley = smoothstep(0.02, 0.55, abs(p.x / max(p.z, 1.0) + 0.2));
    let rise = smoothstep(0.0, 420.0, ashore) * (0.12 + valley) * (30.0 + 120.0 * noise2(p.xz / 310.0 + 2.0)) + smoothstep(700.0, 2600.0, p.z) * 330.0 * noise2(p.xz / 900.0) * (0.35 + valley);
    let ground = clamp(ashore * 0.22, -2.0, 1.4) + rise + 0.05 * clamp(ashore, 0.0, 80.0);
    var near = vec2f((p.y - ground) * 0.8, EARTH_BANK);
    let wood = vec3f(inland(p.xz), inland(p.xz + vec2f(1.0, 0.0)), inland(p.xz + vec2f(0.0, 1.0)));
    let trees = broadleaves(p, p.y - ground, 9.0, vec3f(wood.x - 1.0, wood.yz - wood.x), size);
    near = nearer(near, vec2f(max(max(trees.x, -wood.x * 0.7 - 4.0), (p.y - ground - 17.0) * 0.8), MAPLE + trees.y));

    let cone = peak(p.xz, vec2f(-2250.0, 10500.0), 6500.0, 3050.0);
    let height = min(eroded(p.xz, cone, 900.0, 0.11, select(1e5, size, p.z > 4000.0)), 2740.0 + 60.0 * noise2(p.xz / 90.0));
    near = nearer(near, vec2f((p.y - height + 20.0) * 0.7, MOUNTAIN));
    // Far above the trees there is only the ground to meet.
    return vec2f(max(near.x, min((p.y - ground - 18.0) * 0.8, (p.y - height + 20.0) * 0.7)), near.y);
}

fn hull(q: vec3f) -> f32 {
    return four_sides(q).x - mix(9.5, 3.0, q.y / HEIGHT);
}

// A hipped roof that sags, and turns up at its corners. It is shingled above, with gilt at its edge and hips.
fn roof(side: vec3f, eaves: f32, reach: f32, rise: f32) -> vec2f {
    let inward = 1.0 - side.x / reach;
    let height = eaves + rise * inward * (0.35 + 0.65 * saturate(inward)) + 1.15 * pow(min(side.z / reach, 1.1), 4.0);
    let above = side.y - height;
    let rafters = 0.12 * step(abs(repeated(side.z, 0.5, 30.0)), 0.1);
    var near = vec2f(max(outside(above, -0.22 - rafters - 1.3 * saturate(inward), 0.1) * 0.65, side.x - reach), select(SHINGLE, CEDAR, above < -0.1));
    near = nearer(near, vec2f(length(vec2f(side.x - reach, (above + 0.04) * 0.7)) - 0.085, GILT));
    return nearer(near, vec2f(max(length(vec2f((side.x - side.z) * 0.7, (above - 0.12) * 0.6)) - 0.12, side.x - reach - 0.25), GILT));
}

// Walls with posts and latticed windows, and a railed veranda.
fn storey(side: vec3f, floor_height: f32, reach: f32, wall: f32) -> vec2f {
    let y = side.y - floor_height;
    let bay = repeated(side.z, reach * 0.4, 2.0);
    let window = arch(bay, y - 1.2, reach * 0.115, 1.25);
    let lattice = min(abs(repeated(bay, 0.22, 9.0)), abs(repeated(y, 0.45, 9.0))) - 0.025;
    let body = drum(side.x, y, 0.0, 4.9, reach);
    var near = vec2f(max(body, min(-window, lattice)), wall);
    near = nearer(near, vec2f(body + 0.1, PAPER));
    let posts = max(body - 0.12, min(reach * 0.2 - abs(bay), min(abs(y - 0.85), abs(y - 3.6))) - 0.1);
    let rail = side.x - reach - 1.45;
    let rails = length(vec2f(rail, repeated(y - 0.6, 0.35, 1.0))) - 0.045;
    let balusters = drum(length(vec2f(rail, repeated(side.z, 1.1, 9.0))), y, 0.0, 1.1, 0.06);
    near = nearer(near, vec2f(min(posts, min(rails, balusters)), select(GILT, CEDAR, wall != GILT)));
    return nearer(near, vec2f(drum(side.x, y, -0.3, 0.0, reach + 1.6), CEDAR));
}

fn wonder(q: vec3f) -> vec2f {
    let side = four_sides(q);
    let level = clamp(floor((q.y - 1.0) / 5.9), 0.0, 2.0);
    var near = vec2f(taper(side.x, q.y, -1.0, 1.0, 9.6, 9.2), BOULDER);
    // A storey, and the roofs above and below it.
    near = nearer(near, storey(side, 1.5 + 5.9 * level, 6.4 - 1.35 * level, select(GILT, CEDAR, level == 0.0)));
    for (var index = shot.zero; index < 3; index++) {
        let tier = f32(index);
        near = nearer(near, roof(side, 5.5 + 5.9 * tier, 10.4 - 1.45 * tier, select(4.2, 4.4, index == 2)));
    }
    let out = length(q.xz);
    let rings = length(vec2f(out - 0.5 + 0.08 * (q.y - 22.6), repeated(q.y - 23.6, 0.42, 3.0))) - 0.09;
    let finial = min(min(taper(out, q.y, 21.0, 26.0, 0.16, 0.04), rings), min(length(q - UP * 25.4) - 0.26, ellipsoid(q - UP * 21.6, vec3f(0.9, 0.55, 0.9))));
    return nearer(near, vec2f(finial, GILT));
}

fn boulder(p: vec3f, centre: vec3f, radius: f32) -> f32 {
    return ellipsoid(p - centre, vec3f(1.3, 0.75, 1.0) * radius);
}

// An arched bridge to the islet, boulders, and a stone lantern on one of them.
fn grounds(p: vec3f) -> vec2f {
    let span = yawed(p - vec3f(-33.0, 0.0, 90.0), 0.06);
    let deck = span.y - 3.3 + span.x * span.x * 0.0075;
    let edge = abs(span.z) - 1.4;
    let rails = length(vec2f(edge, repeated(deck - 0.7, 0.42, 1.0))) - 0.07;
    let posts = drum(length(vec2f(edge, repeated(span.x, 2.2, 8.0))), deck, -0.4, 1.5, 0.11);
    let piles = max(length(vec2f(edge + 0.2, repeated(span.x + 3.3, 6.6, 3.0))) - 0.17, deck);
    var near = vec2f(max(min(min(rails, posts), min(piles, max(abs(deck + 0.1) - 0.22, edge))) * 0.9, abs(span.x) - 18.0), LACQUER);

    let rocks = min(min(boulder(p, vec3f(17.5, 0.0, 36.0), 1.5), boulder(p, vec3f(20.3, -0.1, 37.0), 1.1)), min(ellipsoid(p - vec3f(-6.0, -0.2, 89.0), vec3f(13.0, 1.25, 4.5)), min(boulder(p, vec3f(-2.0, -0.1, 58.0), 1.1), boulder(p, vec3f(-0.2, -0.1, 60.0), 0.6))));
    near = nearer(near, vec2f((rocks + (fbm3(p * 0.9, select(1, 6, rocks < 1.0)) - 0.5) * 1.1) * 0.7, BOULDER));
    let l = yawed(p - vec3f(17.4, 0.9, 36.0), 0.5);
    let side = four_sides(l);
    let frame = max(drum(side.x, l.y, 1.0, 1.65, 0.3), -max(side.z - 0.17, abs(l.y - 1.34) - 0.18));
    let cap = min(taper(side.x, l.y - 0.3 * side.z * side.z, 1.65, 2.02, 0.7, 0.08), length(l - UP * 2.13) - 0.12);
    near = nearer(near, vec2f(min(min(frame, cap), min(drum(length(l.xz), l.y, -0.3, 0.9, 0.17), taper(side.x, l.y, 0.8, 1.0, 0.2, 0.42))), BOULDER + 0.5));
    return nearer(near, vec2f(length(l - UP * 1.34) - 0.19, FLAME));
}

fn autumn(turn: f32) -> vec3f {
    let warm = mix(mix(vec3f(0.36, 0.022, 0.012), vec3f(0.55, 0.13, 0.015), smoothstep(0.15, 0.42, turn)), vec3f(0.56, 0.33, 0.03), smoothstep(0.45, 0.66, turn));
    return mix(warm, vec3f(0.045, 0.085, 0.025), smoothstep(0.68, 0.8, turn));
}

fn surface(plain: Surface, p: vec3f, stuff: f32, size: f32) -> Surface {
    var made = plain;
    let q = to_site(p);
    let kind = floor(stuff);
    if kind == MAPLE {
        made.colour = autumn(fract(stuff) * 0.75 + 0.35 * noise2(p.xz / 60.0) + 0.14 * noise3(p * 0.5) - 0.08);
        made.colour = select(mix(made.colour, vec3f(luma(made.colour)), 0.12), vec3f(0.04, 0.028, 0.02), fract(stuff) > 0.99);
        made = foliage(made, p, max(0.2, size * 3.0));
    } else if kind == EARTH_BANK {
        made.colour = mix(vec3f(0.05, 0.07, 0.02), vec3f(0.22, 0.08, 0.02), noise2(p.xz * 0.7)) * (0.3 + 0.7 * smoothstep(0.0, 0.4, p.y));
        made = foliage(made, p, 0.3);
    } else if kind == MOUNTAIN {
        made.colour = mix(vec3f(0.07, 0.06, 0.035), vec3f(0.12, 0.09, 0.09), smoothstep(700.0, 1300.0, p.y));
        made.colour = mix(made.colour, vec3f(1.05), smoothstep(0.0, 90.0, p.y - 2300.0 + 900.0 * fbm2(p.xz / 260.0, 5) + 500.0 * plain.normal.x));
    } else if kind == BOULDER {
        made.colour = vec3f(0.24, 0.23, 0.21) * (0.35 + 0.65 * smoothstep(0.05, 0.3, p.y));
        made = rock(made, p, 0.8, size);
        made.colour = mix(made.colour, vec3f(0.07, 0.11, 0.02), smoothstep(0.95, 1.25, plain.normal.y * 0.7 + fbm3(p * 2.0, 3)));
    } else if kind == SHINGLE {
        made.colour = vec3f(0.085, 0.07, 0.06) * weathering(q, 2.0);
        made = masonry(made, four_sides(q).zx, vec2f(0.3, 0.35), size, 0.5);
        made.roughness = 0.6;
    } else if kind == PAPER {
        made.colour = vec3f(0.35, 0.30, 0.22);
        made.glow = vec3f(1.0, 0.52, 0.18) * (0.12 + 1.2 * now.night) * stands_at(20.0);
    } else {
        made.colour = select(vec3f(0.11, 0.055, 0.03), vec3f(0.56, 0.055, 0.02), kind == LACQUER) * weathering(q, 1.0);
        made.roughness = 0.55;
    }
    return made;
}

fn lamps(p: vec3f, normal: vec3f) -> vec3f {
    return FIRELIGHT * lamp(p, normal, vec3f(17.2, 2.25, 35.6), 0.5) * (0.3 + now.night);
}

fn surf(p: vec3f) -> f32 {
    return 0.0;
}

// Maple leaves along a bough that reaches from `root` by `reach`.
fn bough(point: vec2f, root: vec2f, reach: vec2f) -> vec4f {
    var seen = vec4f(0.0);
    let is_near = length(point - root - reach * 0.5) < length(reach) * 0.5 + 0.2;
    for (var layer = shot.zero; layer < select(0, 9, is_near); layer++) {
        let turn = f32(layer) * 1.3;
        let pitch = 0.046 + 0.002 * f32(layer);
        let grid = turned(point, turn) / pitch + f32(layer) * 0.37;
        let luck = dice(floor(grid) + f32(layer) * 50.0);
        let centre = turned((floor(grid) + 0.5 - f32(layer) * 0.37) * pitch, -turn);
        let along = saturate(dot(centre - root, reach) / dot(reach, reach));
        let miss = length(centre - root - reach * along + vec2f(0.0, 0.05 * along * along));
        let is_leaf = miss < (0.15 - 0.11 * along) * (0.25 + 1.1 * noise2(centre * 13.0)) && luck.w < 0.75;
        let q = turned(point - centre, (luck.x - 0.5) * 2.4 + PI) / (pitch * 0.5) * vec2f(1.0 + 0.7 * luck.y, 1.0) + vec2f(0.0, 0.25);
        let angle = abs(atan2(q.x, q.y));
        let lobe = abs(fract(angle * 1.45) - 0.5) * 2.0;
        let inside = (0.36 + 0.74 * lobe * lobe * (2.0 - lobe)) * (1.05 - 0.105 * angle * angle) - length(q);
        let light = ambient(UP) * 0.9 + now.sunlight * (0.05 + 0.06 * f32(layer)) * (0.3 + luck.y);
        let colour = autumn(luck.z * 0.4) * light * (0.75 + 0.4 * length(q)) * (1.0 - 0.35 * smoothstep(0.85, 1.0, lobe));
        seen = mix(seen, vec4f(colour, 1.0), cover(inside, shot.pixel * 4.0 / pitch) * f32(is_leaf));
    }
    let along = saturate(dot(point - root, reach) / dot(reach, reach));
    let miss = length(point - root - reach * along + vec2f(0.0, 0.05 * along * along + 0.02 * (noise2(vec2f(along * 9.0, 0.0)) - 0.5)));
    return seen + vec4f(0.012, 0.008, 0.006, 1.0) * cover(0.0065 * (0.95 - along) - miss, shot.pixel) * (1.0 - seen.a);
}

fn retouch(sight: Sight, point: vec2f, origin: vec3f, ray: vec3f, t: f32) -> Sight {
    let top = shot.span.z * 0.5;
    let is_right = point.x > 0.0;
    return in_front(sight, bough(point, select(vec2f(-1.4, top - 0.08), vec2f(1.05, top - 0.12), is_right), select(vec2f(0.92, 0.06), vec2f(-0.58, 0.11), is_right)));
}

fn heavens(ray: vec3f, sharp: f32) -> vec3f {
    return vec3f(0.0);
}

fn alive(colour: vec3f, point: vec2f, ray: vec3f, depth: f32) -> vec3f {
    return colour;
}
