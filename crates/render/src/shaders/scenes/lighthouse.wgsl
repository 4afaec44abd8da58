// A lighthouse on a skerry in a heavy sea, from afternoon to nightfall.

const EYE = vec3f(0.0, 13.0, 0.0);
const HORIZON = -0.16;
const FOCAL = 1.35;
const FAR = 12000.0;
const LAND_TOP = 520.0;
const STRIDE = 0.8;
const GROUND = vec3f(0.10, 0.16, 0.17);

const SITE = vec3f(46.0, 21.0, 270.0);
const SITE_TURN = 0.95;
const HEIGHT = 106.0;
const LIFT = 3.6;
const WORKS_LOW = vec3f(5.0, 0.0, 228.0);
const WORKS_HIGH = vec3f(90.0, 145.0, 312.0);

const WATER = 0.0;
const SWELL = 2.7;
const WAVELENGTH = 52.0;
const WATER_COLOUR = vec3f(0.008, 0.040, 0.050);

const CLOUD_BASE = 900.0;
const CLOUD_DEPTH = 1500.0;
const CLOUD_SEED = 17.0;
const MIST_LEVEL = 0.0;
const MIST_BANKS = 0.0;

const CRAG = 0.0;
const ASHLAR = 1.0;
const TRIM = 2.0;
const WINDOW = 3.0;

const BEACON = SITE + UP * 87.0;

fn hour(t: f32) -> Hour {
    var h = sun_at(mix(-88.0, -104.0, t), mix(9.0, -1.0, t));
    h.exposure *= vec3f(0.92, 0.95, 0.95);
    h.turbidity = 2.2;
    h.haze = 1.1e-4;
    h.mist = 6e-4;
    h.mist_height = 14.0;
    h.cover = 0.62;
    h.cirrus = 0.3;
    h.shafts = 0.6;
    return h;
}

// How far from the skerry and its stacks a point of the sea is, and in y the height of the nearest.
fn skerries(p: vec2f) -> vec2f {
    var near = vec2f(blend(length(p - SITE.xz) - 38.0, length(p - SITE.xz - vec2f(50.0, 14.0)) - 24.0, 14.0), SITE.y + 0.5 - 0.16 * max(length(p - SITE.xz) - 26.0, 0.0));
    near = nearer(near, vec2f(length(p - vec2f(-150.0, 410.0)) - 17.0, 44.0));
    near = nearer(near, vec2f(length(p - vec2f(-198.0, 450.0)) - 11.0, 24.0));
    near = nearer(near, vec2f(length(p - vec2f(-212.0, 255.0)) - 21.0, 58.0));
    near = nearer(near, vec2f(length(p - vec2f(-14.0, 232.0)) - 7.0, 7.0));
    return nearer(near, vec2f(length((p - vec2f(47.0, 84.0)) * vec2f(0.8, 1.0)) - 8.0, 6.5));
}

fn land(p: vec3f, size: f32) -> vec2f {
    let skerry = skerries(p.xz);
    let bulk = -blend(-(skerry.x + p.y * 0.2), skerry.y - p.y, 5.0);
    // Tilted beds, broken by upright joints.
    let bedded = vec3f(p.x, (p.y + 0.25 * p.x) * 0.55, p.z);
    let broken = fbm3(bedded * 0.075, select(1, octaves_between(14.0, size * 2.0, 8), bulk < 12.0)) - 0.5;
    let ledges = abs(fract(bedded.y * 0.4 + broken * 3.0) - 0.5);
    let crag = (bulk + broken * 15.0 * smoothstep(-2.0, 9.0, length(p - SITE) - 22.0) + ledges * 1.1) * 0.7;

    let shore = p.z * 0.42 - p.x * 0.6 - 1750.0 + 700.0 * noise2(p.xz / 620.0) - 900.0 * smoothstep(-900.0, 900.0, p.x);
    let downs = hills(p.xz, 900.0, 330.0);
    let upland = eroded(p.xz, downs, 260.0, 0.16, select(1e5, size, shore > -100.0));
    let cliff = min(upland + 20.0 + shore * 0.08, shore * 1.4 + (upland - downs.x) * 4.0);
    return vec2f(min(crag, max((p.y - cliff) * 0.45, -shore * 0.6 - 90.0)), CRAG);
}

fn hull(q: vec3f) -> f32 {
    return (four_sides(q).x - mix(13.5, 3.5, q.y / 100.0)) * 0.99;
}

// A square tower, an eight-sided one and a round one, each standing on the last.
fn wonder(q: vec3f) -> vec2f {
    let side = four_sides(q);
    let facet = eight_sides(q);
    let out = length(q.xz);
    let storey = repeated(q.y - 25.0, 9.0, 2.0);
    let windows = arch(repeated(side.z, 5.4, 1.0), storey, 0.75, 2.2);
    let square_tower = taper(side.x - 0.25 * smoothstep(7.4, 8.0, side.z + q.y * 0.05), q.y, -4.0, 50.0, 12.6, 9.6);
    let slits = arch(facet.z, repeated(q.y - 61.5, 8.5, 1.0) + 1.0, 0.7, 2.6);
    let eight_tower = taper(facet.x, q.y, 50.0, 76.0, 7.2, 6.1);
    var near = vec2f(min(max(square_tower, -windows), max(eight_tower, -slits)), ASHLAR);
    near = nearer(near, vec2f(min(square_tower, eight_tower) + 0.7, WINDOW));

    // Cornices on corbels, under battlements.
    let corbels = max(taper(side.x, q.y, 47.0, 49.5, 9.8, 11.6), abs(repeated(side.z, 1.7, 6.0)) - 0.45);
    let parapet = max(drum(side.x, q.y, 49.5, 52.6, 11.8), min(q.y - 51.6, abs(repeated(side.z, 2.3, 5.0)) - 0.65));
    let upper = min(taper(facet.x, q.y, 74.0, 76.0, 6.2, 7.8), drum(facet.x, q.y, 76.0, 77.6, 7.9));
    let courses = max(square_tower - 0.35, abs(repeated(q.y - 22.5, 18.0, 1.0)) - 0.4);
    near = nearer(near, vec2f(min(min(corbels, parapet), min(min(upper, courses), drum(out, q.y, 77.0, 82.5, 4.9))), TRIM));

    // The lantern.
    let bay = around(q, 10.0);
    near = nearer(near, vec2f(drum(length(bay.xz - vec2f(4.3, 0.0)), q.y, 82.0, 91.0, 0.36), TRIM));
    near = nearer(near, vec2f(ellipsoid(q - UP * 86.3, vec3f(2.1, 3.4, 2.1)), FLAME));
    let cupola = max(ellipsoid(q - UP * 92.0, vec3f(4.9, 6.0, 4.9)) - 0.18 * smoothstep(0.3, 0.1, abs(bay.z)), 92.0 - q.y);
    let spire = min(taper(out, q.y, 97.0, 106.0, 0.7, 0.05), length(q - UP * 99.6) - 1.0);
    let horns = min(taper(length(side.xz - 10.6), q.y, 52.0, 58.5, 1.0, 0.1), length(side - vec3f(10.6, 54.0, 10.6)) - 1.25);
    near = nearer(near, vec2f(min(min(cupola, drum(out, q.y, 90.8, 92.0, 5.4)), min(min(spire, horns), drum(facet.x, q.y, 77.6, 78.2, 8.1))), GILT));

    // A walled court, with a turret at each corner.
    let wall = max(taper(side.x, q.y, -12.0, 6.0, 21.5, 19.5), min(q.y - 4.9, abs(repeated(side.z, 2.2, 9.0)) - 0.65));
    let corner = length(side.xz - 19.0);
    near = nearer(near, vec2f(min(wall, min(taper(corner, q.y, -16.0, 9.0, 4.4, 3.3), drum(corner, q.y, 8.2, 9.6, 3.9))), ASHLAR));
    return nearer(near, vec2f(min(taper(corner - 0.12 * abs(sin(atan2(side.x - 19.0, side.z - 19.0) * 8.0)) + 0.25 * sin((q.y - 9.6) * 0.64), q.y, 9.6, 14.5, 3.8, 0.1), length(side - vec3f(19.0, 14.8, 19.0)) - 0.45), GILT));
}

fn grounds(p: vec3f) -> vec2f {
    return NOTHING;
}

fn surface(plain: Surface, p: vec3f, stuff: f32, size: f32) -> Surface {
    var made = plain;
    let q = to_site(p);
    if stuff == CRAG {
        made.colour = vec3f(0.23, 0.195, 0.16);
        made = rock(made, p, clamp(p.z * 0.03, 3.0, 70.0), size);
        let patchy = fbm3(p * 0.2, 4);
        let turf = smoothstep(0.62, 0.85, plain.normal.y + patchy * 0.3 - 0.15) * smoothstep(11.0, 17.0, p.y);
        let wet = smoothstep(7.0, 2.0, p.y + patchy * 5.0 - 2.5);
        made.colour = mix(made.colour, vec3f(0.10, 0.14, 0.035) * (0.5 + patchy), turf) * (1.0 - 0.7 * wet);
        made.roughness = mix(0.85, 0.5, wet);
    } else if stuff == WINDOW {
        made.colour = vec3f(0.02);
        made.glow = FIRELIGHT * (0.25 + 1.6 * now.night) * step(0.45, dice(floor(vec2f((q.x + q.z) / 5.0, q.y / 9.0 + 0.3))).x) * stands_at(80.0);
    } else {
        made.colour = select(vec3f(0.62, 0.54, 0.43), vec3f(0.72, 0.68, 0.60), stuff == TRIM) * weathering(q, 5.0) * mix(0.6, 1.0, smoothstep(-5.0, 25.0, q.y));
        made = masonry(made, vec2f(q.x + q.z, q.y), vec2f(2.1, 1.05), size, 0.4);
    }
    return made;
}

fn lamps(p: vec3f, normal: vec3f) -> vec3f {
    return FIRELIGHT * lamp(p, normal, BEACON, 7.0) * (1.0 + 2.0 * now.night) * stands_at(90.0);
}

fn surf(p: vec3f) -> f32 {
    return smoothstep(24.0, 0.0, skerries(p.xz).x + 7.0 * sin(live.time * 0.65 + p.x * 0.07)) * 0.85;
}

fn retouch(sight: Sight, point: vec2f, origin: vec3f, ray: vec3f, t: f32) -> Sight {
    return sight;
}

fn heavens(ray: vec3f, sharp: f32) -> vec3f {
    return vec3f(0.0);
}

// A wave bursts on a rock, hangs, and falls.
fn spray(ray: vec3f, depth: f32, foot: vec3f, reach: f32, beat: f32) -> f32 {
    let age = fract(live.time * 0.105 + beat);
    let p = (EYE + ray * foot.z / ray.z - foot).xy / reach;
    let plume = 1.0 - length((p - vec2f(0.3 * age * p.y, 0.0)) / vec2f(0.55 + 0.6 * age, 0.1 + 1.3 * sqrt(age) * (1.0 - 0.5 * age)));
    let drops = fbm2(p * vec2f(4.5, 3.0) / (0.6 + age) + beat * 20.0, select(0, 6, plume > -0.9));
    return smoothstep(0.0, 1.5, plume + (drops - 0.62) * 2.6) * (0.6 + 0.7 * noise2(p * reach * 4.0 + vec2f(0.0, age * 30.0))) * smoothstep(0.0, 0.08, age) * smoothstep(1.0, 0.35, age) * smoothstep(-12.0, 6.0, depth * ray.z - foot.z);
}

fn alive(colour: vec3f, point: vec2f, ray: vec3f, depth: f32) -> vec3f {
    let white = spray(ray, depth, vec3f(14.0, 0.0, 228.0), 24.0, 0.35) + spray(ray, depth, vec3f(84.0, 0.0, 232.0), 19.0, 0.7) + spray(ray, depth, vec3f(39.0, 0.0, 77.0), 9.0, 0.22);
    let wet = mix(colour, 1.1 * ambient(UP) + mix(now.sunlight, vec3f(luma(now.sunlight)), 0.6) * 0.3 * (1.0 - 0.8 * live.storm), min(white, 0.92));

    // Two beams sweep round. Each shines where the eye's ray passes nearest to it.
    let angle = live.time * 0.3 + 0.3;
    let beam = vec3f(cos(angle), 0.0, sin(angle));
    let to_beacon = BEACON - EYE;
    let aligned = dot(ray, beam);
    let t = clamp((dot(to_beacon, ray) - aligned * dot(to_beacon, beam)) / (1.001 - aligned * aligned), 0.0, 2000.0);
    let offset = ray * t - to_beacon;
    let along = dot(offset, beam);
    let width = 1.6 + abs(along) * 0.06;
    let shaft = exp(-dot(offset - beam * along, offset - beam * along) / (width * width)) * 3.0 / width * exp(-abs(along) * 0.002) * smoothstep(-12.0, 0.0, depth - t);
    let glare = 0.00016 / (0.0002 + square(length(point - point_of(to_beacon))));
    return wet + vec3f(1.0, 0.66, 0.28) * (shaft * (0.45 + 0.5 * max(now.night, live.storm)) + glare * 0.8) * stands_at(90.0);
}
