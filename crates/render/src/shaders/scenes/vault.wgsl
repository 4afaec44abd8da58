// The vault, with the player's hoard. Its lamps change colour with the level, and the sun moves round its windows.

const EYE = vec3f(-4.3, 1.75, 0.0);
const HORIZON = -0.14;
const FOCAL = 0.98;
const FAR = 60.0;
const LAND_TOP = 0.1;
const STRIDE = 1.0;
const GROUND = vec3f(0.12, 0.10, 0.08);

const SITE = vec3f(-0.9, 0.0, 11.5);
const SITE_TURN = 0.35;
const HEIGHT = 0.0;
const LIFT = 1.0;
const WORKS_LOW = vec3f(-11.2, -0.1, -6.0);
const WORKS_HIGH = vec3f(11.2, 16.0, 25.0);

const WATER = -0.01;
const SWELL = 0.0;
const WAVELENGTH = 1.0;
const WATER_COLOUR = vec3f(0.0);

const CLOUD_BASE = 1000.0;
const CLOUD_DEPTH = 1.0;
const CLOUD_SEED = 0.0;
const MIST_LEVEL = 0.0;
const MIST_BANKS = 0.0;

const FLOOR = 0.0;
const STONE = 1.0;
const COLUMN = 2.0;
const LOCKERS = 3.0;
const BRASS = 4.0;
const STEEL = 5.0;
const GLOBE = 6.0;
const BAR = 7.0;
const COINS = 8.0;

const BAY = 4.4;
const COLUMN_X = 7.4;
const WALL_X = 10.4;
const SPRING = 7.6;
const END = 22.0;
const DOOR = vec3f(0.0, 5.2, END);
const WARM = vec3f(1.0, 0.68, 0.36);

fn hour(t: f32) -> Hour {
    var h = sun_at(mix(-78.0, -90.0, t), mix(57.0, 62.0, t));
    h.exposure = vec3f(1.5, 1.2, 0.85);
    h.ambient = 0.1;
    h.haze = 0.0;
    h.cover = 0.0;
    h.shafts = 0.0;
    return h;
}

fn land(p: vec3f, size: f32) -> vec2f {
    return select(vec2f(p.y, FLOOR), NOTHING, shot.stage == STAGE_MIRROR);
}

fn hull(q: vec3f) -> f32 {
    return NOTHING.x;
}

fn wonder(q: vec3f) -> vec2f {
    return NOTHING;
}

// Outside the light of one window, high on the left, this is positive.
fn window(p: vec3f) -> f32 {
    return length(vec2f(p.z - 2.5 * BAY, (p.x + 0.52 * p.y + 0.6) * 0.85)) - 1.35;
}

// A stack of bars that narrows as it rises, `layers` high.
fn bars(p: vec3f, layers: f32, across: f32) -> f32 {
    var nearest = max(cuboid(p, vec3f(0.7, layers * 0.15, across * 0.14 + 0.1)), 0.13);
    let lowest = clamp(floor(p.y / 0.15 - 0.5), 0.0, max(layers - 2.0, 0.0));
    for (var index = shot.zero; index < i32(min(layers, 2.0)); index++) {
        let layer = lowest + f32(index);
        let count = vec2f(2.0, max(across - layer, 1.0));
        let pitch = vec2f(0.66, 0.275);
        let place = clamp(round(p.xz / pitch + (count - 1.0) * 0.5), vec2f(0.0), count - 1.0);
        let q = p.xz - (place - (count - 1.0) * 0.5) * pitch - vec2f(0.04 * sin(layer * 5.0 + place.y * 2.3), 0.0);
        let y = p.y - layer * 0.15 - 0.075;
        nearest = min(nearest, cuboid(vec3f(q.x, y, q.y), vec3f(0.266 - 0.26 * y, 0.05, 0.091 - 0.26 * y)) * 0.95 - 0.021);
    }
    return select(NOTHING.x, nearest, layers > 0.0);
}

// It starts as three bars on a dais, and ends as a hill of coin with stacks all down the aisles.
fn hoard(p: vec3f) -> vec2f {
    let q = to_site(p);
    let grown = shot.built;
    var near = vec2f(min(drum(length(q.xz), q.y, -1.0, 0.16, 3.9), drum(length(q.xz), q.y, -1.0, 0.32, 3.5)) - 0.015, COLUMN);
    let heap = 2.3 * built_between(0.12, 1.0);
    let from_peak = length(q.xz - vec2f(0.3, 0.7));
    let mound = q.y - 0.3 - heap * exp(-square(from_peak) / (0.5 + heap * 1.7)) * (0.85 + 0.3 * noise2(q.xz * 1.1)) + 0.06;
    near = nearer(near, vec2f(max(mound * 0.6 + 0.06 * noise3(q * 7.0) + 0.09 * (noise3(q * 2.2) - 0.6), from_peak - 3.3), COINS));

    // The nearest stack is the only one that needs looking at.
    let is_on_dais = length(q.xz) < 4.4;
    let seat = clamp(round(atan2(q.x, -q.z) / 0.85), -2.0, 2.0);
    let bay = vec2f(sign(p.x), clamp(floor(p.z / BAY), 0.0, 4.0));
    let at = select(p - vec3f(bay.x * (COLUMN_X + 0.5), 0.0, (bay.y + 0.5) * BAY), yawed(q, -seat * 0.85 + PI * 0.5) - vec3f(2.55, 0.335, 0.0), is_on_dais);
    let share = select(built_between(0.2 + 0.1 * bay.y, 1.0), built_between(abs(seat + 0.3) * 0.12 - 0.04, 0.75), is_on_dais);
    let layers = ceil(share * select(9.0, 7.0 - abs(seat), is_on_dais)) + f32(is_on_dais && seat == 0.0);
    return nearer(near, vec2f(min(bars(at, layers, min(layers + select(2.0, 0.0, is_on_dais), select(10.0, 7.0, is_on_dais))), abs(length(q.xz) - 4.4) + 0.5), BAR));
}

// Turned steel in a stepped frame, with bolts, hinges and a spoked wheel.
fn door(p: vec3f) -> vec2f {
    let d = (p - DOOR).xzy;
    let out = length(d.xz);
    let bolt = around(d, 24.0);
    let spoke = around(yawed(d, 0.26), 6.0);
    var near = vec2f(min(drum(out, d.y, -0.45, 1.0, 4.1), drum(out, d.y, -0.65, 1.0, 2.7)) - 0.03, STEEL);
    near = nearer(near, vec2f(max(drum(out, d.y, -0.75, 1.0, 5.0), 4.32 - out) - 0.04, STEEL));
    near = nearer(near, vec2f(drum(out, d.y, -0.2, 1.0, 4.4), GLOBE));
    let rings = length(vec2f(min(min(abs(out - 4.0), abs(out - 2.7)), abs(out - 4.95)), d.y + 0.62)) - 0.1;
    let bolts = min(rod(bolt, vec3f(3.0, -0.6, 0.0), vec3f(4.45, -0.6, 0.0), 0.11), length(bolt - vec3f(4.66, -0.75, 0.0)) - 0.13);
    let wheel = min(min(length(vec2f(out - 1.5, d.y + 1.15)) - 0.1, rod(spoke, vec3f(0.0, -1.15, 0.0), vec3f(2.0, -1.15, 0.0), 0.075)), min(length(spoke - vec3f(2.05, -1.15, 0.0)) - 0.15, drum(out, d.y, -1.3, 0.0, 0.36) - 0.05));
    return nearer(near, vec2f(min(rings, min(bolts, wheel)), BRASS));
}

fn lantern_at(side: f32, bay: f32) -> vec3f {
    return vec3f(side * (COLUMN_X + 0.5), 4.1, (bay + 0.5) * BAY);
}

fn grounds(p: vec3f) -> vec2f {
    let x = abs(p.x);
    let to_column = repeated(p.z, BAY, 9.0);
    let in_bay = repeated(p.z - 0.5 * BAY, BAY, 9.0);

    // A coffered barrel over the nave, on arcades, with a low aisle to each side.
    let from_axis = length(vec2f(p.x, max(p.y - SPRING, 0.0)));
    let round_it = atan2(p.x, p.y - SPRING) * 7.0;
    let coffer = max(abs(repeated(round_it, 1.3, 8.0)), abs(repeated(in_bay, 1.15, 1.0))) - 0.44;
    let barrel = COLUMN_X - 0.45 - from_axis;
    let rib = max(barrel - 0.28, abs(to_column) - 0.39);
    let nave = min(max(barrel, min(barrel + 0.25, min(-coffer, p.y - SPRING - 0.5))), rib);
    let arcade = -min(arch(in_bay, p.y, BAY * 0.5 - 0.5, 5.3), p.y - 5.3);
    let room = min(max(max(nave, min(arcade, WALL_X - x)), -window(p)), END - p.z);
    var near = vec2f(room, select(STONE, LOCKERS, x > WALL_X - 0.1 && p.y < 5.3));
    near = nearer(near, vec2f(max(abs(p.y - SPRING) - 0.16, COLUMN_X - 0.95 - x), STONE));

    // Fluted columns, whose brass mouldings meet the shaft.
    let column = vec3f(x - COLUMN_X, p.y, to_column);
    let out = length(column.xz);
    let flutes = 0.022 * abs(sin(atan2(column.z, column.x) * 10.0));
    let blocks = cuboid(vec3f(column.x, abs(p.y - 2.65) - 2.5, column.z), vec3f(0.62, 0.2, 0.62)) - 0.02;
    near = nearer(near, vec2f(min(taper(out + flutes, p.y, 0.0, 5.0, 0.47, 0.40), blocks), COLUMN));
    let mouldings = min(min(length(vec2f(out - 0.48, p.y - 0.46)) - 0.1, length(vec2f(out - 0.45, p.y - 0.63)) - 0.055), min(length(vec2f(out - 0.4, p.y - 4.35)) - 0.05, taper(out + flutes * 2.0, p.y, 4.4, 4.95, 0.42, 0.62)));
    let fillets = max(min(length(vec2f(barrel - 0.28, abs(to_column) - 0.36)) - 0.05, length(vec3f(barrel + 0.22, repeated(round_it, 1.3, 8.0), repeated(in_bay, 1.15, 1.0))) - 0.13), SPRING - p.y + step(0.5, abs(to_column)) * 0.6);

    // A caged lantern hangs in each arch.
    let l = vec3f(x - COLUMN_X - 0.5, p.y - 4.1, in_bay);
    let glass = taper(length(l.xz), l.y, -0.36, 0.3, 0.17, 0.26);
    let cage = max(abs(glass) - 0.02, min(abs(around(l, 6.0).z) - 0.016, 0.29 - abs(l.y + 0.03)));
    let hanger = min(min(taper(length(l.xz), l.y, 0.3, 0.55, 0.33, 0.03), drum(length(l.xz), l.y, 0.5, 4.0, 0.016)), taper(length(l.xz), l.y, -0.55, -0.36, 0.01, 0.18));
    near = nearer(near, vec2f(min(min(mouldings, fillets), min(cage, hanger)), BRASS));
    return nearer(nearer(near, vec2f(glass, GLOBE)), nearer(door(p), hoard(p)));
}

// What polished metal shows of the room: bands of lamp and dark that swim across each face.
fn gleaming(tint: vec3f, p: vec3f, normal: vec3f, bands: f32) -> vec3f {
    let mirrored = reflect(normalize(p - EYE), normal);
    let sweep = mirrored.x * 1.5 + mirrored.y + 0.55 * noise3(p * vec3f(2.3, 7.0, 2.3));
    return tint_metal(tint, (0.08 + 1.1 * square(band(fract(sweep * bands) - 0.5, 0.55))) * (0.3 + 0.7 * smoothstep(-0.4, 0.6, mirrored.y)));
}

fn surface(plain: Surface, p: vec3f, stuff: f32, size: f32) -> Surface {
    var made = plain;
    let marble = band(fbm3(p * 0.9 + 2.0 * noise3(p * 0.6), 5) - 0.5, 0.018);
    if stuff == FLOOR {
        let grid = vec2f(p.x + p.z, p.x - p.z) / 2.2;
        let tile = abs(fract(grid) - 0.5);
        let inlay = cover(max(tile.x, tile.y) - 0.492, size * 1.5);
        let is_pale = fract(dot(floor(grid), vec2f(0.5))) > 0.25;
        made.colour = mix(select(vec3f(0.02, 0.022, 0.028), vec3f(0.09, 0.09, 0.095), is_pale) + 0.08 * marble, GOLD * 0.5, inlay);
        made.cover = 0.82 - 0.55 * pow(1.0 - normalize(EYE - p).y, 4.0) * (1.0 - inlay);
    } else if stuff == STONE {
        made.colour = vec3f(0.17, 0.17, 0.18) * weathering(p, 1.6) * (0.8 + 0.4 * fbm3(p * 9.0, 3));
        made.normal = bumped(made.normal, p, 0.09, 0.05);
        if p.y < SPRING || p.z > END - 0.1 {
            made = masonry(made, vec2f(select(p.x, p.z, abs(plain.normal.x) > 0.6), p.y), vec2f(1.1, 0.55), size, 0.35);
        }
    } else if stuff == COLUMN {
        made.colour = vec3f(0.055, 0.062, 0.075) + 0.14 * marble;
        made.roughness = 0.3;
    } else if stuff == LOCKERS {
        let grid = vec2f(p.z / 0.55, p.y / 0.4);
        let q = (fract(grid) - 0.5) * vec2f(0.55, 0.4);
        let front = inside_box(q, vec2f(0.258, 0.183), 0.02);
        let fittings = cover(0.03 - length(q - vec2f(0.14, -0.02)), size) + cover(inside_box(q - vec2f(-0.07, 0.06), vec2f(0.08, 0.028), 0.005).x, size) + 0.4 * band(front.x - 0.014, 0.008);
        made.colour = mix(vec3f(0.10, 0.105, 0.12) * (0.6 + 0.7 * dice(floor(grid)).x) * (0.1 + 0.9 * cover(front.x, size)), GOLD * 0.8, saturate(fittings));
        made.normal = normalize(made.normal + vec3f(0.0, front.zy) * 0.8 * band(front.x, 0.03));
        made.roughness = 0.45;
    } else if stuff == STEEL {
        let from_hub = (p - DOOR).xy;
        made.colour = vec3f(0.10, 0.11, 0.125) * (0.4 + 1.3 * square(square(dot(normalize(from_hub), vec2f(-0.6, 0.8)))) + 0.3 * noise2(vec2f(length(from_hub) * 40.0, 0.0)));
        made.roughness = 0.4;
    } else if stuff == GLOBE {
        made.colour = vec3f(0.0);
        made.glow = select(WARM * WARM * 3.2 * square(square(saturate(1.12 - abs(p.y - 4.02) * 1.5))) * (0.85 + 0.3 * noise3(p * 40.0)), shot.accent * 1.6, p.z > END - 1.0);
    } else {
        made.colour = GOLD * select(1.0, 0.6, stuff == BRASS);
        made.roughness = 0.33;
        made.gold = 1.0;
        if stuff == COINS {
            // Each coin lies at its own angle, and shades the ones beneath.
            var rim = 0.25;
            for (var layer = shot.zero; layer < 4; layer++) {
                let grid = turned(vec2f(p.x, p.y * 1.7 + p.z * 0.4), f32(layer) * 0.2) * 7.0 + f32(layer) * 3.37;
                let luck = dice(floor(grid));
                let out = length(fract(grid) - 0.5) / 0.42;
                made.normal = select(made.normal, normalize(plain.normal + (luck.xyz - 0.5) * 1.1), out < 1.0);
                rim = select(rim * smoothstep(0.85, 1.2, out), 1.0 - 0.4 * band(out - 0.78, 0.1), out < 1.0);
            }
            made.colour *= 0.3 + 0.7 * rim;
        }
        made.glow = gleaming(made.colour, p, made.normal, select(0.55, 0.3, stuff == BRASS)) * select(0.5, 0.34, stuff != BAR);
    }
    return made;
}

fn lamps(p: vec3f, normal: vec3f) -> vec3f {
    var lanterns = 0.0;
    for (var index = shot.zero; index < 10; index++) {
        lanterns += lamp(p, normal, lantern_at(f32(index & 1) * 2.0 - 1.0, f32(index >> 1u)), 1.55);
    }
    let from_door = lamp(p, normal, DOOR - vec3f(0.0, 0.0, 3.5), 4.2);
    let from_hoard = lamp(p, normal, SITE + vec3f(-0.5, 3.6, -2.0), 1.6 + 0.7 * shot.built);
    return mix(shot.accent, WARM, 0.6) * lanterns * 1.25 + shot.accent * (from_door * 0.8 + 0.05) + WARM * from_hoard * 0.7;
}

fn surf(p: vec3f) -> f32 {
    return 0.0;
}

// Dusty air, which glows about the lanterns and where the sun crosses it.
fn retouch(sight: Sight, point: vec2f, origin: vec3f, ray: vec3f, t: f32) -> Sight {
    var air = shot.accent * 0.0007 * t;
    for (var index = shot.zero; index < 10; index++) {
        let to_lantern = lantern_at(f32(index & 1) * 2.0 - 1.0, f32(index >> 1u)) - origin;
        let along = dot(to_lantern, ray);
        let miss = sqrt(max(dot(to_lantern, to_lantern) - along * along, 0.0) + 0.05);
        air += mix(shot.accent, WARM, 0.7) * 0.003 * (atan((t - along) / miss) + atan(along / miss)) / miss;
    }
    // The beam is round, so what matters is how near the ray passes to its axis.
    let to_window = vec3f(-7.0, 12.3, 2.5 * BAY) - origin;
    let across = normalize(cross(ray, now.sun));
    let miss = dot(to_window, across) / 1.3;
    let aligned = dot(ray, now.sun);
    let reach = (dot(to_window, ray) - aligned * dot(to_window, now.sun)) / (1.0 - aligned * aligned);
    let beam = smoothstep(1.1, 0.3, abs(miss)) * (0.1 + 3.0 * square(fbm2(vec2f(miss * 5.0, 0.0), 4))) * (0.55 + 0.9 * fbm3((origin + ray * reach) * 0.9, 4)) * smoothstep(-1.3, 1.3, t - reach);
    air += now.sunlight * WARM * beam * 0.035 * (0.5 + 0.1 * (origin.y + ray.y * reach));
    return Sight(vec4f(sight.light.rgb * exp(-0.018 * t) + air * select(1.0, sight.light.a, t >= FAR), sight.light.a), sight.facts);
}

fn heavens(ray: vec3f, sharp: f32) -> vec3f {
    return vec3f(0.0);
}

fn alive(colour: vec3f, point: vec2f, ray: vec3f, depth: f32) -> vec3f {
    return colour;
}
