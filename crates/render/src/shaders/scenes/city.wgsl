// A domed city over its harbour, from sunset to the lighting of the lamps.

const EYE = vec3f(0.0, 34.0, 0.0);
const HORIZON = -0.13;
const FOCAL = 1.4;
const FAR = 16000.0;
const LAND_TOP = 800.0;
const STRIDE = 0.85;
const GROUND = vec3f(0.36, 0.25, 0.17);

const SITE = vec3f(92.0, 44.0, 560.0);
const SITE_TURN = 0.46;
const HEIGHT = 150.0;
const LIFT = 5.5;
const WORKS_LOW = vec3f(-1300.0, -1.0, 170.0);
const WORKS_HIGH = vec3f(900.0, 215.0, 1450.0);

const WATER = 0.0;
const SWELL = 0.032;
const WAVELENGTH = 9.0;
const WATER_COLOUR = vec3f(0.012, 0.030, 0.045);

const CLOUD_BASE = 3000.0;
const CLOUD_DEPTH = 800.0;
const CLOUD_SEED = 29.0;
const MIST_LEVEL = 0.0;
const MIST_BANKS = 0.0;

const HILL = 0.0;
const HOUSE = 1.0;
const TILES = 2.0;
const GLAZE = 3.0;
const MARBLE = 4.0;
const RAMPART = 5.0;
const WINDOW = 6.0;
const CYPRESS = 7.0;
const SAIL = 8.0;

const PLOT = 15.0;
const STREETS_TURN = 0.8;

fn hour(t: f32) -> Hour {
    var h = sun_at(mix(-64.0, -44.0, t), mix(4.0, -2.2, t));
    h.exposure *= vec3f(1.25, 1.02, 0.98);
    h.turbidity = 2.4;
    h.haze = 0.8e-4;
    h.mist = 1.5e-4;
    h.cover = 0.42;
    h.cirrus = 0.9;
    h.night = 0.25 + 0.75 * t;
    return h;
}

// How far inland a point is: of the near hill, or the far bank.
fn inland(p: vec2f) -> f32 {
    return max(300.0 - length((p - vec2f(235.0, 630.0)) * vec2f(0.78, 1.0)), 330.0 - length((p - vec2f(-900.0, 1080.0)) * vec2f(0.72, 1.0)));
}

fn ground_height(ashore: f32) -> f32 {
    return min(ashore * 0.5, 3.0) + 46.0 * smoothstep(10.0, 190.0, ashore);
}

fn land(p: vec3f, size: f32) -> vec2f {
    let far = smoothstep(3000.0, 7000.0, p.z);
    let range = eroded(p.xz, hills(p.xz, 1500.0, 820.0) * far, 700.0, 0.26, select(1e5, size, far > 0.0)) - 60.0;
    return vec2f((p.y - max(ground_height(inland(p.xz)), range)) * 0.75, HILL);
}

// A dome that swells a little and comes to a point, with a finial. Its foot is at the origin.
fn cupola(p: vec3f, radius: f32) -> f32 {
    let out = length(p.xz);
    let bulb = length(vec2f(out, p.y - radius * 0.3)) - radius;
    let point = taper(out, p.y, radius, radius * 1.95, radius * 0.11, 0.0);
    return max(min(blend(bulb, point, radius * 0.3), length(p - UP * radius * 1.62) - radius * 0.075), -p.y);
}

fn hull(q: vec3f) -> f32 {
    return min(max(four_sides(q).x - 44.0, q.y - 44.0), length(q.xz) - 29.0 + max(q.y - 90.0, 0.0) * 0.6);
}

fn wonder(q: vec3f) -> vec2f {
    let side = four_sides(q);
    let out = length(q.xz);
    // A hall with a great portal in each face, between two rows of niches.
    let niches = arch(repeated(side.z - 27.5, 8.4, 1.0), repeated(q.y - 22.0, 17.0, 0.0) + select(17.0, 0.0, q.y > 21.0), 2.6, 8.5);
    let hall = drum(side.x, q.y, -12.0, 40.0, 42.0);
    let portal = cuboid(side - vec3f(40.0, 19.0, 0.0), vec3f(5.0, 31.0, 15.0));
    let doorway = arch(side.z, q.y, 9.5, 31.0);
    let bay = around(q, 24.0);
    let neck = drum(out, q.y, 40.0, 68.0, 24.5);
    let lights = arch(bay.z, q.y - 52.0, 1.5, 8.0);
    var near = vec2f(min(max(min(max(hall, -niches), portal), -doorway), max(neck, -lights)), MARBLE);
    near = nearer(near, vec2f(min(drum(side.x, q.y, -12.0, 39.0, 39.5), neck + 1.2), WINDOW));
    near = nearer(near, vec2f(min(drum(side.x, q.y, 38.5, 40.5, 43.2), drum(side.x, q.y, -24.0, 0.0, 58.0)), MARBLE));
    near = nearer(near, vec2f(min(drum(out, q.y, 64.0, 69.0, 25.4), max(portal - 0.3, abs(doorway - 2.2) - 1.1)), GLAZE));
    let ribs = 0.45 * smoothstep(0.9, 0.0, abs(bay.z)) * smoothstep(3.0, 12.0, out);
    near = nearer(near, vec2f(cupola(q - UP * 69.0, 28.0) - ribs, GILT));

    // A kiosk on each corner of the roof, and a minaret beyond it.
    let kiosk = side - vec3f(30.0, 0.0, 30.0);
    near = nearer(near, vec2f(max(drum(length(kiosk.xz), q.y, 40.0, 51.0, 7.6), -arch(around(kiosk, 8.0).z, q.y - 42.0, 1.7, 5.0)), MARBLE));
    let minaret = side - vec3f(53.0, 0.0, 53.0);
    let from_axis = length(minaret.xz);
    let gallery = repeated(q.y - 61.0, 24.0, 1.0);
    near = nearer(near, vec2f(min(taper(from_axis, q.y, -10.0, 96.0, 4.1, 2.3), min(taper(from_axis, gallery, -3.5, 0.0, 2.8, 5.2), drum(from_axis, gallery, 0.0, 1.6, 5.2))), MARBLE));
    return nearer(near, vec2f(min(cupola(kiosk - UP * 51.0, 8.4), cupola(minaret - UP * 96.0, 3.7)), GILT));
}

// A house, a tower, a domed shrine or a cypress on each plot.
fn plots(p: vec3f) -> vec2f {
    let grid = yawed(p, STREETS_TURN);
    let cell = floor(grid.xz / PLOT);
    let luck = dice(cell);
    let centre = turned((cell + 0.5) * PLOT, -STREETS_TURN);
    let ashore = inland(centre);
    let foot = ground_height(ashore);
    let flat = grid.xz - (cell + 0.5) * PLOT;
    // No step may pass far into the next plot, whose building is unknown.
    let onward = max(PLOT * 0.5 + 1.2 - max(abs(flat.x), abs(flat.y)), max((p.y - foot - 50.0) * 0.8, -ashore * 0.9));
    if ashore < 16.0 || length(centre - SITE.xz) < 76.0 {
        return vec2f(onward, HOUSE);
    }
    let is_tower = luck.w > 0.982;
    let half = select(3.6 + 2.6 * luck.xy, vec2f(2.5), is_tower);
    let q = yawed(vec3f(flat.x, p.y - foot - select(6.0 + 11.0 * luck.z * luck.z, 19.0 + 12.0 * luck.z, is_tower), flat.y), (luck.y - 0.5) * 0.3);
    let out = max(abs(q.x) - half.x, abs(q.z) - half.y);
    var near = vec2f(max(out, q.y), HOUSE + luck.x * 0.99);
    if luck.w < 0.15 {
        let tree = vec3f(abs(flat.x) - 2.8, p.y - foot - 8.0, flat.y + flat.x * 0.6);
        near = vec2f(ellipsoid(tree, vec3f(2.3, 10.0 + 5.0 * luck.x + flat.x * 0.5, 2.3)) * 0.8 + noise3(p * 1.1) * 0.8, CYPRESS);
    } else if luck.w > 0.8 {
        near = nearer(near, vec2f(cupola(q, min(half.x, half.y) * 0.92), GLAZE + luck.z * 0.99));
    } else if luck.w > 0.35 {
        near = nearer(near, vec2f(max((q.y + (out - 0.6) * 0.5) * 0.89, -q.y), TILES + luck.y * 0.99));
    } else {
        near.x = min(max(near.x, -max(out + 0.4, -q.y - 0.9)), cuboid(q - vec3f(1.2, 1.0, 1.0), vec3f(2.0, 2.0, 2.2)));
    }
    return vec2f(min(near.x, onward), near.y);
}

// A boat with a lateen sail.
fn boat(p: vec3f) -> vec2f {
    let planks = max(ellipsoid(p - UP * 1.2, vec3f(7.5, 2.6, 1.7)), p.y - 1.0 - 0.022 * p.x * p.x);
    let yard = (p.y - 9.5 + p.x * 1.05) * 0.69;
    let sail = max(max(abs(p.z + 0.025 * p.x * p.x - 0.8) * 0.8 - 0.08, yard), max(2.6 - p.y - 0.05 * p.x, -p.x - 4.6 - p.y * 0.12));
    let spars = min(rod(p, vec3f(6.8, 2.4, 0.0), vec3f(-7.0, 16.9, 0.0), 0.13), rod(p, vec3f(1.2, 0.0, -0.3), vec3f(0.6, 9.6, -0.3), 0.16));
    let stems = rod(vec3f(abs(p.x), p.yz), vec3f(5.6, 0.2, 0.0), vec3f(8.4, 2.9, 0.0), 0.24);
    return nearer(vec2f(min(blend(planks, stems, 0.9), spars), TIMBER), vec2f(sail, SAIL));
}

fn grounds(p: vec3f) -> vec2f {
    let ashore = inland(p.xz);
    // The sea wall, with its battlements and round towers.
    let bearing = atan2(p.z - 630.0, (p.x - 235.0) * 0.78) * 320.0;
    let wall = max(abs(ashore - 6.0) - 2.0, p.y - 10.0 - 1.3 * step(0.5, fract(bearing / 3.0))) * 0.9;
    let bastion = length(vec2f(ashore - 5.0, repeated(bearing, 62.0, 99.0)));
    let towers = min(taper(bastion, p.y, -1.0, 17.0, 6.2, 5.2), drum(bastion, p.y, 15.5, 18.0, 6.0));
    // A bridge of arches crosses to the far bank.
    let span = yawed(p - vec3f(-330.0, 0.0, 800.0), 0.42);
    let arches = min(arch(repeated(span.x, 34.0, 12.0), span.y + 1.0, 13.0, 9.0), arch(repeated(span.x, 8.5, 48.0), span.y - 26.0, 2.8, 4.0));
    let bridge = max(cuboid(span, vec3f(330.0, 36.0, 4.0)), -arches);
    let pier = vec3f(repeated(span.x + 17.0, 34.0, 9.0), span.y, span.z + 4.0);
    let turrets = min(drum(length(pier.xz), pier.y, 30.0, 41.0, 1.5), cupola(pier - UP * 42.6, 1.9));
    var near = nearer(plots(p), vec2f(min(min(wall, towers), min(bridge, turrets)), RAMPART));
    near = nearer(near, vec2f(length(pier - UP * 41.8) - 1.0, FLAME));

    var mooring = select(vec3f(-58.0, 0.0, 215.0), vec3f(-6.0, 0.0, 305.0), p.z > 262.0);
    mooring = select(mooring, select(vec3f(-290.0, 0.0, 345.0), vec3f(-175.0, 0.0, 470.0), p.z > 410.0), p.x < -120.0);
    return nearer(near, boat(yawed(p - mooring, 0.5 * sin(mooring.z))));
}

fn surface(plain: Surface, p: vec3f, stuff: f32, size: f32) -> Surface {
    var made = plain;
    let q = to_site(p);
    let kind = floor(stuff);
    let turn = fract(stuff);
    if kind == HOUSE {
        made.colour = mix(mix(vec3f(0.72, 0.62, 0.50), vec3f(0.66, 0.42, 0.22), smoothstep(0.3, 0.7, turn)), vec3f(0.58, 0.28, 0.20), step(0.85, turn)) * mix(1.0, weathering(p, 5.0), 0.7);
        let street = yawed(p, STREETS_TURN);
        let grid = vec2f((street.x + street.z) / 2.5, p.y / 3.4 + turn);
        let luck = dice(floor(grid));
        let pane = (fract(grid) - vec2f(0.5, 0.2)) * vec2f(2.5, 3.4);
        let window = cover(-arch(pane.x, pane.y, 0.42, 1.15), size) * step(abs(plain.normal.y), 0.3) * step(0.25, luck.y);
        made.colour *= 1.0 - 0.88 * window;
        made.glow = mix(FIRELIGHT, vec3f(1.0, 0.7, 0.3), luck.z) * window * step(luck.x, 0.55 * now.night) * (1.0 + 2.0 * luck.w);
    } else if kind == TILES {
        made.colour = mix(vec3f(0.40, 0.13, 0.06), vec3f(0.30, 0.17, 0.10), turn) * (0.6 + 0.8 * fbm3(p * 0.8, 3));
    } else if kind == GLAZE {
        made.colour = mix(vec3f(0.03, 0.30, 0.36), vec3f(0.62, 0.58, 0.52), step(0.6, turn)) * (0.7 + 0.6 * noise3(p * 1.5));
        made.roughness = 0.38;
    } else if kind == WINDOW {
        made.colour = vec3f(0.03, 0.09, 0.14);
        // A pierced screen of stars, lit from within.
        let cell = abs(fract(vec2f(q.x + q.z, q.y) / 2.1) - 0.5);
        let pierced = mix(0.45, cover(0.33 - min(max(cell.x, cell.y), (cell.x + cell.y) * 0.707), size / 2.1), shows(2.1, size));
        made.colour = mix(vec3f(0.05, 0.16, 0.22), vec3f(0.02), pierced);
        made.glow = FIRELIGHT * pierced * (0.15 + now.night) * (0.5 + 2.6 * noise3(q * 0.09)) * stands_at(70.0);
    } else if kind == CYPRESS {
        made.colour = vec3f(0.03, 0.055, 0.02);
        made = foliage(made, p, 0.5);
    } else if kind == SAIL {
        made.colour = vec3f(0.75, 0.62, 0.48) * (0.85 + 0.15 * step(0.1, fract(p.x)));
        made.leafy = 0.9;
    } else if kind == HILL {
        made.colour = vec3f(0.14, 0.12, 0.07) * (0.5 + fbm2(p.xz / 200.0, 5));
    } else {
        let is_marble = kind == MARBLE;
        made.colour = select(vec3f(0.46, 0.35, 0.24), vec3f(0.80, 0.72, 0.62), is_marble) * mix(1.0, weathering(q, 9.0), select(1.0, 0.5, is_marble)) * (0.4 + 0.6 * smoothstep(0.5, 2.5, p.y));
        made = masonry(made, vec2f(q.x + q.z, q.y), select(vec2f(1.7, 0.85), vec2f(3.2, 1.6), is_marble), size, select(0.7, 0.1, is_marble));
    }
    return made;
}

// Lamps in the streets light the walls from below, and others flood the great dome.
fn lamps(p: vec3f, normal: vec3f) -> vec3f {
    let ashore = inland(p.xz);
    let streets = exp(-max(p.y - ground_height(ashore), 0.0) * 0.22) * smoothstep(0.35, 0.8, noise2(p.xz * 0.05)) * smoothstep(-8.0, 0.0, ashore) * (1.0 - 0.7 * normal.y);
    let flood = lamp(p, normal, SITE + vec3f(-10.0, 22.0, -105.0), 52.0) * stands_at(70.0) * smoothstep(-6.0, 4.0, p.y - SITE.y);
    return vec3f(1.0, 0.5, 0.17) * (streets * 1.3 + flood * 0.7) * now.night;
}

fn surf(p: vec3f) -> f32 {
    return 0.0;
}

fn retouch(sight: Sight, point: vec2f, origin: vec3f, ray: vec3f, t: f32) -> Sight {
    return sight;
}

// A new moon.
fn heavens(ray: vec3f, sharp: f32) -> vec3f {
    let from_moon = point_of(ray) - vec2f(0.56, 0.33);
    let crescent = cover(0.019 - length(from_moon), shot.pixel * 1.5) * smoothstep(0.0175, 0.021, length(from_moon - vec2f(0.0075, 0.003)));
    return vec3f(1.0, 0.92, 0.8) * crescent * (0.5 + now.night) * sharp;
}

fn alive(colour: vec3f, point: vec2f, ray: vec3f, depth: f32) -> vec3f {
    return colour;
}
