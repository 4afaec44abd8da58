// The backdrop: a vault's hall, ray-traced once for each level and size. Metres; the eye is on x = 0
// and looks along z, so only the right half is modelled and the left is its mirror image.

const SAMPLES = 2.0;
const SHAFT_STEPS = 20.0;
const BAY = 3.6;
const WALL_X = 6.2;
const SPRING = 5.0;
const EYE = 1.55;
const PILE_X = 3.55;
const COLUMN_X = 4.75;
const WARM = vec3f(1.0, 0.70, 0.40);
const DOOR_RADIUS = 4.3;
const DOOR_Y = 4.5;

fn eye_z() -> f32 {
    return 0.4 + globals.hall_depth * 0.62;
}

fn door_z() -> f32 {
    return eye_z() + 17.0 - globals.hall_depth * 0.22;
}

fn block_distance(p: vec3f, half: vec3f) -> f32 {
    let q = abs(p) - half;
    return length(max(q, vec3f(0.0))) + min(max(q.x, max(q.y, q.z)), 0.0);
}

// A stepped stack of bars on a plinth. The stacks grow with the level.
fn bars(p: vec3f, bay: f32) -> f32 {
    let layers = 4.0 + floor(hash(vec2f(bay, 3.0)) * 2.0 + globals.hall_depth * 0.2);
    let bound = block_distance(p - vec3f(0.0, layers * 0.075, 0.0), vec3f(0.72, layers * 0.075, 0.98));
    if bound > 0.12 {
        return bound;
    }
    var nearest = 0.13;
    let lowest = clamp(floor(p.y / 0.15 - 0.5), 0.0, layers - 2.0);
    for (var step = 0.0; step < 2.0; step += 1.0) {
        let layer = lowest + step;
        let count = vec2f(2.0, max(7.0 - layer, 1.0));
        let pitch = vec2f(0.66, 0.275);
        let index = clamp(round(p.xz / pitch + (count - 1.0) * 0.5), vec2f(0.0), count - 1.0);
        let q = p.xz - (index - (count - 1.0) * 0.5) * pitch - vec2f(0.05 * sin(layer * 5.0 + index.y * 2.3 + bay), 0.0);
        let y = p.y - layer * 0.15 - 0.075;
        nearest = min(nearest, block_distance(vec3f(q.x, y, q.y), vec3f(0.275 - 0.26 * y, 0.060, 0.100 - 0.26 * y)) * 0.95 - 0.013);
    }
    return nearest;
}

// The distance to the furniture, in x, and whether the nearest of it is gold, in y.
fn furniture(p: vec3f) -> vec2f {
    let bay = floor(p.z / BAY);
    let z = p.z - (bay + 0.5) * BAY;
    let at_pile = vec3f(p.x - PILE_X, p.y, z);
    let plinth = block_distance(at_pile, vec3f(0.80, 0.20, 1.10)) - 0.025;
    let at_column = vec2f(p.x - COLUMN_X, BAY * 0.5 - abs(z));
    let radius = length(at_column);
    let foot = block_distance(vec3f(at_column.x, p.y, at_column.y), vec3f(0.46, 0.42, 0.46)) - 0.02;
    let collar = length(vec2f(radius - 0.37, min(abs(abs(p.y - 0.58) - 0.075), abs(p.y - 4.3)))) - 0.065;
    let stone = min(min(plinth, foot), radius - 0.36);
    let gold = min(bars(at_pile - vec3f(0.0, 0.225, 0.0), bay), collar);
    return vec2f(min(stone, gold), f32(gold < stone));
}

fn pile_lamp(bay: f32) -> vec3f {
    return vec3f(PILE_X - 0.75, 3.3, (bay + 0.32) * BAY);
}

fn sconce(bay: f32) -> vec3f {
    return vec3f(WALL_X - 0.32, 3.1, (bay + 0.5) * BAY);
}

fn lamp(p: vec3f, normal: vec3f, mirrored: vec3f, source: vec3f, gloss: f32) -> f32 {
    let to_lamp = source - p;
    let range = dot(to_lamp, to_lamp);
    let way = to_lamp * inverseSqrt(range);
    let highlight = pow(saturate(dot(mirrored, way)), 14.0);
    return (saturate(dot(normal, way)) + gloss * highlight) / (range + 0.35);
}

// The light that reaches a surface from the nearest lamps and from the door.
fn lighting(p: vec3f, normal: vec3f, ray: vec3f, gloss: f32) -> vec3f {
    let mirrored = reflect(ray, normal);
    let first_bay = floor(p.z / BAY - 0.5);
    var light = globals.accent * 0.022 + 0.012;
    for (var step = 0.0; step < 2.0; step += 1.0) {
        let bay = first_bay + step;
        let reach = 1.0 - smoothstep(0.35, 1.0, abs(p.z / BAY - bay - 0.5));
        let cone = smoothstep(0.62, 0.95, normalize(pile_lamp(bay) - p).y);
        light += WARM * 8.0 * cone * reach * lamp(p, normal, mirrored, pile_lamp(bay), gloss);
        light += globals.accent * 3.6 * reach * lamp(p, normal, mirrored, sconce(bay), gloss);
    }
    return light + globals.accent * 13.0 * lamp(p, normal, mirrored, vec3f(0.0, DOOR_Y, door_z() - 2.5), gloss);
}

fn shade_furniture(p: vec3f, ray: vec3f, gold: bool) -> vec3f {
    let here = furniture(p).x;
    let e = vec2f(0.004, 0.0);
    var normal = normalize(vec3f(furniture(p + e.xyy).x, furniture(p + e.yxy).x, furniture(p + e.yyx).x) - here);
    let open = saturate(furniture(p + normal * 0.07).x / 0.07);
    if gold {
        let mirrored = reflect(ray, normal);
        // Cast bars are not quite flat, so lamps and the dark between them swim across each face.
        let cast_ripple = noise(vec2f(p.x * 2.3 + p.y * 9.0, p.z * 2.3 + p.y * 5.0));
        let sweep = mirrored.x * 1.5 + mirrored.y + 0.55 * cast_ripple.x + 0.35 * p.x;
        let room = (0.07 + 1.25 * square(band(fract(sweep * 1.25) - 0.5, 0.55))) * (0.35 + 0.65 * smoothstep(-0.4, 0.6, mirrored.y));
        let light = luma(lighting(p, normal, ray, 16.0));
        let edge = 1.0 - smoothstep(0.80, 0.95, max(abs(normal.x), max(abs(normal.y), abs(normal.z))));
        let shine = (room * 0.78 + light * 0.34 + 0.9 * edge * saturate(normal.y)) * (0.06 + 0.94 * open * open);
        return tint_metal(GOLD, shine * select(1.0, 0.45, p.y > 2.5)) + globals.accent * 0.02 * open * square(1.0 + dot(normal, ray));
    }
    let around = vec2f(p.x - COLUMN_X, (fract(p.z / BAY + 0.5) - 0.5) * BAY);
    if p.y > 0.7 {
        let flute = sin(atan2(around.y, around.x) * 18.0);
        normal = normalize(normal + vec3f(-normal.z, 0.0, normal.x) * flute * 0.38);
    }
    let vein = noise(vec2f(p.x + p.z, p.y * 0.6) * 3.0).x;
    let from_the_aisle = mix(WARM, globals.accent, 0.45) * 0.55 * square(saturate(dot(normal, vec3f(-0.9, 0.1, -0.42)))) * exp(-0.30 * abs(p.y - 1.2));
    return vec3f(0.040, 0.042, 0.050) * (0.7 + 0.6 * vein) * (lighting(p, normal, ray, 9.0) + from_the_aisle) * (0.3 + 0.7 * open);
}

// Brass keeps its own colour, as blue lamps would turn it green.
fn brass_under(light: vec3f) -> vec3f {
    return GOLD * vec3f(1.0, 0.85, 0.7) * luma(light);
}

// Rows of deposit boxes, with a lamp in each bay.
fn shade_wall(p: vec3f, ray: vec3f) -> vec3f {
    let grid = vec2f(p.z / (BAY / 6.0), p.y / 0.40);
    let q = (fract(grid) - 0.5) * vec2f(0.6, 0.4);
    let door = inside_box(q, vec2f(0.282, 0.182), 0.02);
    let slope = door.yz * 0.8 * band(door.x, 0.03) + (hash2(floor(grid)) - 0.5) * 0.08;
    let lock = cover(0.032 - length(q - vec2f(0.15, -0.02)), 0.01) + cover(inside_box(q - vec2f(-0.08, 0.06), vec2f(0.08, 0.028), 0.005).x, 0.01);
    let steel = vec3f(0.055, 0.056, 0.062) * (0.6 + 0.7 * hash(floor(grid))) * (0.1 + 0.9 * cover(door.x, 0.01));
    let brass = saturate(lock + band(p.y - 4.85, 0.06) * 2.0 + 0.22 * band(door.x - 0.012, 0.010));
    let light = lighting(p, normalize(vec3f(-1.0, slope.y, slope.x)), ray, 4.0);
    let tube = vec2f(p.z - sconce(floor(p.z / BAY)).z, p.y - 3.1);
    let glow = cover(inside_box(tube, vec2f(0.045, 0.62), 0.04).x, 0.02);
    return mix(steel * light, brass_under(light) * 0.5, brass) + (globals.accent + 0.25) * 2.2 * glow;
}

fn shade_ceiling(p: vec3f, ray: vec3f) -> vec3f {
    let normal = normalize(vec3f(-p.x, SPRING - p.y, 0.0));
    let coffer = inside_box(fract(vec2f(p.z / BAY * 3.0, atan2(p.x, p.y - SPRING) * 5.1)) - 0.5, vec2f(0.40), 0.03);
    let rib = band(fract(p.z / BAY + 0.5) - 0.5, 0.05);
    let light = lighting(p, normal, ray, 1.0) * 1.6;
    return light * 0.045 * (1.0 - 0.65 * smoothstep(0.0, 0.12, coffer.x)) + brass_under(light) * (0.24 * band(coffer.x, 0.018) + 0.22 * rib);
}

// The round door: turned steel, brass rings, bolts and a spoked wheel, with light leaking round it.
fn shade_door(p: vec3f, ray: vec3f, mirror: f32) -> vec3f {
    let q = vec2f(p.x * mirror, p.y - DOOR_Y);
    let radius = length(q) / DOOR_RADIUS;
    let outward = q / max(length(q), 1e-3);
    let angle = atan2(q.y, q.x);
    let halo = globals.accent * (1.5 * band(radius - 1.0, 0.010) + 0.10 * exp(-abs(radius - 1.0) * 13.0));
    if radius > 1.0 {
        let course = inside_box(fract(vec2f(radius * 5.0, angle * 18.0 / PI)) - 0.5, vec2f(0.485), 0.02);
        return vec3f(0.022) * (0.3 + 0.7 * smoothstep(0.0, 0.04, course.x)) * lighting(p, vec3f(0.0, 0.0, -1.0), ray, 1.0) + halo;
    }
    let bolt = vec2f((fract(angle * 12.0 / PI) - 0.5) * PI / 12.0 * radius, radius - 0.865);
    let on_bolt = cover(0.036 - length(bolt), 0.004);
    let spoke = (fract(angle * 3.0 / PI) - 0.5) * PI / 3.0 * radius;
    let on_spoke = cover(0.016 - abs(spoke), 0.004) * cover(0.50 - radius, 0.004);
    let tangent = vec2f(-outward.y, outward.x);
    var slope = (tangent * bolt.x + outward * bolt.y) * 24.0 * on_bolt + tangent * spoke * 55.0 * on_spoke;
    var brass = max(on_bolt, on_spoke);
    for (var ring = 0; ring < 4; ring++) {
        let across = (radius - vec4f(0.965, 0.76, 0.40, 0.06)[ring]) / vec4f(0.022, 0.014, 0.020, 0.06)[ring];
        let on_ring = cover(1.0 - abs(across), 0.2);
        slope = mix(slope, outward * across * 0.9, on_ring);
        brass = max(brass, on_ring);
    }
    let turning = 0.35 + 0.9 * square(square(dot(outward, vec2f(-0.6, 0.8)))) + 0.12 * noise(vec2f(radius * 160.0, 0.0)).x;
    let steel = (globals.accent * 0.016 + 0.010) * turning * (1.0 - 0.5 * band(radius - 0.865, 0.09));
    return mix(steel, metal(GOLD, normalize(vec3f(slope, 1.0)), q * 0.07) * 0.17, brass) + halo;
}

// Haze lit by the lamps that a ray passes.
fn haze(origin: vec3f, ray: vec3f, length: f32) -> vec3f {
    var light = vec3f(0.0);
    for (var step = 0.0; step < 5.0; step += 1.0) {
        let to_lamp = sconce(floor(eye_z() / BAY) + step) - origin;
        let along = dot(to_lamp, ray);
        let miss = sqrt(max(dot(to_lamp, to_lamp) - along * along, 0.0) + 0.12);
        light += globals.accent * 0.0042 * (atan((length - along) / miss) + atan(along / miss)) / miss;
    }
    // A shaft of warm light falls on each stack.
    let start = max((PILE_X - 1.9 - origin.x) / ray.x, 0.0);
    let stride = max(min(length, (PILE_X + 1.3 - origin.x) / ray.x) - start, 0.0) / SHAFT_STEPS;
    for (var step = 0.5; step < SHAFT_STEPS && !DIRECT; step += 1.0) {
        let p = origin + ray * (start + stride * step);
        let from_axis = vec2f(p.x - PILE_X + 0.16 * p.y, (fract(p.z / BAY) - 0.5) * BAY) / max(1.25 - 0.15 * p.y, 0.2);
        let streaks = 0.6 + 0.8 * noise(from_axis * 3.0).x;
        light += WARM * WARM * 0.024 * streaks * square(saturate(1.0 - dot(from_axis, from_axis))) * min(stride, 0.6) * exp(-0.16 * (start + stride * step) + 0.7);
    }
    return light + globals.accent * 0.00035 * length;
}

struct Sight {
    colour: vec3f,
    // Where the ray met the floor, or 0.
    floor_distance: f32,
}

fn trace(origin: vec3f, ray: vec3f, mirror: f32) -> Sight {
    let to_floor = select(1e3, -origin.y / ray.y, ray.y < -1e-4);
    let to_door = (door_z() - origin.z) / ray.z;
    var to_shell = (WALL_X - origin.x) / ray.x;
    let under_vault = origin.y + ray.y * to_shell > SPRING;
    if under_vault {
        let o = origin.xy - vec2f(0.0, SPRING);
        let a = dot(ray.xy, ray.xy);
        let b = dot(o, ray.xy);
        to_shell = (-b + sqrt(max(b * b - a * (dot(o, o) - WALL_X * WALL_X), 0.0))) / a;
    }
    var end = min(to_floor, min(to_door, to_shell));

    var t = max((PILE_X - 0.9 - origin.x) / ray.x, 0.02);
    let last = min(end, (COLUMN_X + 0.55 - origin.x) / ray.x);
    var nearest = vec2f(1.0);
    for (var step = 0; step < 110 && t < last; step++) {
        nearest = furniture(origin + ray * t);
        if nearest.x < 0.0004 * t {
            break;
        }
        t += nearest.x;
    }

    var colour: vec3f;
    var floor_distance = 0.0;
    let p = origin + ray * end;
    if t < last {
        end = t;
        colour = shade_furniture(origin + ray * t, ray, nearest.y > 0.5);
    } else if end == to_floor {
        let tile = abs(fract(vec2f(p.x + p.z, p.x - p.z) / 1.8) - 0.5);
        let inlay = cover(max(tile.x, tile.y) - 0.493, 0.0012 * end);
        let marble = noise(p.xz * 1.3 + noise(p.xz * 3.1).yz * 0.25).x;
        let surface = mix(vec3f(0.016, 0.017, 0.021) * (0.7 + 1.3 * band(marble - 0.5, 0.035)), GOLD * 0.22, inlay);
        colour = surface * (lighting(p, vec3f(0.0, 1.0, 0.0), ray, 0.0) + 0.05) * smoothstep(-0.1, 0.5, furniture(p).x);
        floor_distance = end;
    } else if end == to_door {
        colour = shade_door(p, ray, mirror);
    } else if under_vault {
        colour = shade_ceiling(p, ray);
    } else {
        colour = shade_wall(p, ray);
    }
    return Sight(colour * exp(-0.030 * end) + haze(origin, ray, end), floor_distance);
}

@fragment
fn shade(in: ScreenPoint) -> @location(0) vec4f {
    let aspect = globals.size.x / globals.size.y;
    let pixel = vec2f(dpdx(in.uv.x), dpdy(in.uv.y));
    var total = vec3f(0.0);
    for (var sample = 0.0; sample < SAMPLES; sample += 1.0) {
        let jitter = fract(vec2f((sample + 0.5) / SAMPLES, sample * 0.618 + 0.2)) - 0.5;
        let uv = in.uv + jitter * pixel;
        // Tall screens see more of the vault, rather than less of the walls.
        let screen = (uv - 0.5) * vec2f(aspect, -1.0) * max(1.0, 0.95 / aspect);
        let mirror = select(-1.0, 1.0, screen.x >= 0.0);
        var ray = normalize(vec3f(max(abs(screen.x), 1e-4), screen.y + 0.10, 0.92));
        var origin = vec3f(0.0, EYE, eye_z());
        var weight = 1.0;
        for (var bounce = 0; bounce < 2; bounce++) {
            let sight = trace(origin, ray, mirror);
            total += sight.colour * weight;
            if sight.floor_distance == 0.0 {
                break;
            }
            origin += ray * sight.floor_distance;
            weight = 0.13 + 0.5 * pow(1.0 + ray.y, 5.0);
            ray = normalize(vec3f(ray.x, -ray.y * (1.0 + 0.008 * (noise(origin.xz * vec2f(2.0, 9.0)).x - 0.5)), ray.z));
        }
    }
    let off_centre = (in.uv - 0.5) * 2.0;
    let vignette = 1.0 - 0.30 * dot(off_centre, off_centre);
    let dither = (hash(in.pixel.xy) - 0.5) * select(0.0, 1.0 / 255.0, DIRECT);
    return finish(total / SAMPLES * vignette, 1.0) + vec4f(vec3f(dither), 0.0);
}
