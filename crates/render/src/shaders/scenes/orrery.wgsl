// An orrery on a summit above the clouds, from evening until the stars come out.

const EYE = vec3f(0.0, 20.0, 0.0);
const HORIZON = -0.12;
const FOCAL = 1.3;
const FAR = 30000.0;
const LAND_TOP = 1500.0;
const STRIDE = 0.75;
const GROUND = vec3f(0.70, 0.66, 0.66);

const SITE = vec3f(62.0, -22.0, 350.0);
const SITE_TURN = 0.0;
const HEIGHT = 186.0;
const LIFT = 6.0;
const WORKS_LOW = vec3f(-45.0, -60.0, 245.0);
const WORKS_HIGH = vec3f(170.0, 190.0, 455.0);

const WATER = NO_WATER;
const SWELL = 0.0;
const WAVELENGTH = 1.0;
const WATER_COLOUR = vec3f(0.0);

const CLOUD_BASE = -1150.0;
const CLOUD_DEPTH = 1000.0;
const CLOUD_SEED = 5.0;
const MIST_LEVEL = -400.0;
const MIST_BANKS = 0.0;

const CRAG = 0.0;
const PEAK = 1.0;
const MARBLE = 2.0;
const BRONZE = 3.0;
const SUN = 4.0;
const WINDOW = 5.0;

// The height of the rings' common centre above the site.
const HEART = 106.0;

fn hour(t: f32) -> Hour {
    var h = sun_at(mix(-88.0, -42.0, t), mix(6.0, -2.5, t));
    h.exposure *= vec3f(0.76, 0.72, 0.82);
    h.turbidity = 1.0;
    h.haze = 2.6e-5;
    h.cover = 0.98;
    h.cirrus = 0.35;
    h.shafts = 0.1;
    h.night = smoothstep(0.3, 1.0, t);
    return h;
}

fn land(p: vec3f, size: f32) -> vec2f {
    let down = max(SITE.y - p.y, 0.0);
    let summit = max(length(p.xz - SITE.xz - vec2f(0.16, 0.0) * down) - 46.0 - down * 0.62, p.y - SITE.y + 7.0);
    let shoulder = length(p.xz - vec2f(178.0, 385.0)) * 0.75 + p.y * 0.66 + 34.0;
    let bulk = blend(summit * 0.85, shoulder, 22.0);
    let broken = fbm3(p * vec3f(0.045, 0.03, 0.045), select(1, octaves_between(22.0, size * 2.0, 7), bulk < 25.0)) - 0.5;
    let crag = (bulk + broken * 30.0 * smoothstep(2.0, 22.0, down) + 1.2 * abs(fract(p.y * 0.13 + broken * 3.0) - 0.5)) * 0.7;

    let massif = peak(p.xz, vec2f(-2700.0, 7600.0), 3700.0, 1500.0) + peak(p.xz, vec2f(-4100.0, 7900.0), 3000.0, 1050.0) + peak(p.xz, vec2f(-6200.0, 6600.0), 3000.0, 1500.0) + peak(p.xz, vec2f(-1500.0, 14000.0), 3800.0, 2100.0) + peak(p.xz, vec2f(6400.0, 11000.0), 3700.0, 2350.0);
    let height = eroded(p.xz, massif + hills(p.xz, 1000.0, 900.0) * saturate(massif.x / 900.0), 1100.0, 0.2, select(1e5, size, massif.x > 100.0)) - 1700.0;
    return nearer(vec2f(crag, CRAG), vec2f((p.y - height) * 0.55, PEAK));
}

fn hull(q: vec3f) -> f32 {
    return min(length(q - UP * HEART) - 64.0, max(length(q.xz) - 36.0, q.y - 60.0));
}

// A flat band about the y axis.
fn hoop(p: vec3f, radius: f32, breadth: f32, thickness: f32) -> f32 {
    let q = abs(vec2f(length(p.xz) - radius, p.y)) - vec2f(breadth, thickness);
    return length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0) - 0.15;
}

fn tilted(p: vec3f, towards: f32, sideways: f32) -> vec3f {
    let rolled = vec3f(turned(p.xy, sideways), p.z);
    return vec3f(rolled.x, turned(rolled.yz, towards));
}

// The frame in which the planets go round the y axis.
fn to_ecliptic(p: vec3f) -> vec3f {
    return tilted(p, 0.52, -0.3);
}

fn orbit(planet: f32) -> f32 {
    return 22.0 + planet * 11.0 + 32.0 * step(3.5, planet);
}

fn wonder(q: vec3f) -> vec2f {
    let out = length(q.xz);
    // A round temple on steps carries the machine.
    let tread = clamp(round(q.y / 2.4 + 0.5), -3.0, 2.0) * 2.4;
    let steps = min(drum(out, q.y, -14.0, tread, 39.0 - tread * 0.95), drum(out, q.y, -14.0, tread - 2.4, 41.3 - tread * 0.95));
    let bay = around(q, 22.0);
    let column = length(bay.xz - vec2f(31.0, 0.0));
    let columns = min(taper(column, q.y, 4.0, 26.0, 1.75, 1.4), drum(column, abs(q.y - 15.4), 9.6, 10.8, 2.2));
    let cella = max(drum(out, q.y, 0.0, 28.0, 23.0), -arch(bay.z, q.y - 8.0, 1.5, 10.0));
    let attic = min(min(drum(out, q.y, 26.0, 30.0, 33.0), drum(out, q.y, 30.0, 31.2, 34.6)), taper(out, q.y, 31.0, 37.0, 28.0, 13.0));
    var near = vec2f(min(min(steps * 0.6, columns), min(cella, attic)), MARBLE);
    near = nearer(near, vec2f(drum(out, q.y, 0.0, 27.0, 21.5), WINDOW));

    // A toothed wheel drives the meridian ring.
    let c = q - UP * HEART;
    let meridian = yawed(c, -0.5).xzy;
    let tooth = around(meridian, 96.0);
    let rack = min(hoop(meridian, 62.0, 2.4, 1.0), cuboid(tooth - vec3f(65.0, 0.0, 0.0), vec3f(1.2, 0.7, 0.9)));
    let wheel = vec3f(abs(meridian.x) - 30.0, meridian.y, meridian.z + 67.5);
    let gears = min(min(hoop(wheel, 7.4, 0.9, 0.9), cuboid(around(wheel, 14.0) - vec3f(9.0, 0.0, 0.0), vec3f(1.1, 0.7, 0.9))), min(cuboid(around(wheel, 5.0), vec3f(7.0, 0.5, 0.55)), drum(length(wheel.xz), wheel.y, -2.4, 2.4, 1.5)));
    near = nearer(near, vec2f(min(gears, taper(out, q.y, 36.0, 43.0, 9.0, 3.0)), BRONZE));

    let e = to_ecliptic(c);
    let polar = tilted(c, -0.15, 0.35);
    let colure = hoop(yawed(polar, 0.85).xzy, 57.5, 0.5, 1.6);
    let tropics = min(hoop(polar, 57.5, 0.4, 1.5), hoop(vec3f(polar.x, abs(polar.y) - 44.0, polar.z), 37.0, 0.4, 0.9));
    let axis = min(taper(length(polar.xz), abs(polar.y), 0.0, 80.0, 1.1, 0.25), length(vec3f(polar.x, abs(polar.y) - 70.0, polar.z)) - 2.2);
    let from_sun = length(e.xz);
    let track = clamp(round((from_sun - 22.0) / 11.0), 0.0, 2.0);
    let tracks = min(hoop(e, orbit(track), 0.25, 0.25), hoop(e, orbit(4.0), 0.3, 0.3));
    let spokes = max(length(around(e, 6.0).yz) - 0.3, from_sun - orbit(4.0));
    let zodiac = hoop(e, 73.0, 4.2, 0.35);
    near = nearer(near, vec2f(min(min(min(rack, colure), min(tropics, axis)), min(min(tracks, spokes), zodiac)), GILT));
    near = nearer(near, vec2f(max(hoop(e, 73.0, 2.7, 0.5), 1.1 - abs(around(e, 24.0).z)), BRONZE + 0.5));
    return nearer(near, vec2f(length(c) - 11.0, SUN));
}

fn grounds(p: vec3f) -> vec2f {
    return NOTHING;
}

fn surface(plain: Surface, p: vec3f, stuff: f32, size: f32) -> Surface {
    var made = plain;
    let q = to_site(p);
    let kind = floor(stuff);
    if kind == CRAG || kind == PEAK {
        let scale = select(14.0, 170.0, kind == PEAK);
        made.colour = vec3f(0.20, 0.175, 0.165);
        made = rock(made, p, scale, size);
        let snow = smoothstep(0.5, 0.6, plain.normal.y + 0.7 * (fbm3(p / scale, 5) - 0.5) + select(-0.08, 0.1, kind == PEAK));
        made.colour = mix(made.colour, vec3f(0.85, 0.87, 0.92), snow);
        // It sinks into the cloud.
        let tops = select(-150.0, -520.0 - CLOUD_CURVE * dot(p.xz, p.xz), kind == PEAK);
        made.cover = smoothstep(0.0, 1.0, (p.y - tops) / select(70.0, 190.0, kind == PEAK) + 1.6 * (fbm3(p / (scale * 3.0), 4) - 0.5));
    } else if kind == BRONZE {
        made.colour = select(vec3f(0.20, 0.11, 0.05), vec3f(0.015, 0.04, 0.20), stuff > BRONZE) * weathering(q, 3.0);
        made.roughness = 0.4;
    } else if kind == WINDOW {
        let bars = abs(fract(vec2f(atan2(q.z, q.x) * 22.0, q.y * 0.6)) - 0.5);
        made.colour = vec3f(0.02);
        made.glow = FIRELIGHT * (0.6 + 0.1 * (20.0 - q.y) + now.night) * cover(0.42 - max(bars.x, bars.y), size) * stands_at(30.0);
    } else if kind == SUN {
        let facing = saturate(dot(plain.normal, normalize(EYE - p)));
        made.colour = vec3f(0.1);
        made.glow = mix(FIRELIGHT * 1.3, vec3f(2.6, 1.35, 0.35), facing * facing) * (0.15 + 2.6 * square(fbm3(q * 0.45, 5))) * (0.1 + 0.9 * gilded());
    } else {
        made.colour = vec3f(0.74, 0.70, 0.64) * mix(1.0, weathering(q, 5.0), 0.7);
        made = masonry(made, vec2f(atan2(q.z, q.x) * 33.0, q.y), vec2f(3.4, 1.6), size, 0.2);
    }
    return made;
}

fn lamps(p: vec3f, normal: vec3f) -> vec3f {
    return vec3f(1.0, 0.6, 0.24) * lamp(p, normal, SITE + UP * HEART, 36.0) * gilded() * (0.5 + 0.8 * now.night) + FIRELIGHT * lamp(p, normal, SITE + UP * 14.0, 22.0) * stands_at(30.0);
}

fn surf(p: vec3f) -> f32 {
    return 0.0;
}

fn retouch(sight: Sight, point: vec2f, origin: vec3f, ray: vec3f, t: f32) -> Sight {
    return sight;
}

// A great pale moon, with its seas.
fn heavens(ray: vec3f, sharp: f32) -> vec3f {
    let disc = (point_of(ray) - vec2f(-0.42, 0.27)) / 0.06;
    let normal = vec3f(disc, -sqrt(saturate(1.0 - dot(disc, disc))));
    let seas = 0.45 + 0.75 * smoothstep(0.4, 0.6, fbm3(normal * 2.6 + 4.0, select(0, 6, length(disc) < 1.1)));
    return vec3f(0.30, 0.29, 0.27) * seas * smoothstep(0.0, 0.5, dot(normal, vec3f(-0.9, -0.3, -0.1))) * cover(1.0 - length(disc), shot.pixel * 25.0);
}

// The planets, each of its own stone, go round on their tracks.
fn alive(colour: vec3f, point: vec2f, ray: vec3f, depth: f32) -> vec3f {
    var seen = colour;
    var nearest = depth;
    let eye = to_ecliptic(EYE - SITE - UP * HEART);
    let way = to_ecliptic(ray);
    var tints = array(vec3f(0.55, 0.42, 0.30), vec3f(0.06, 0.26, 0.55), vec3f(0.60, 0.13, 0.05), vec3f(0.10, 0.42, 0.30), vec3f(0.70, 0.50, 0.30));
    var radii = array(2.6, 4.4, 3.6, 4.6, 7.5);
    for (var index = shot.zero; index < select(0, 5, shot.built >= GILDING_FROM && length(cross(eye, way)) < 110.0); index++) {
        let reach = orbit(select(f32(index), 4.0, index == 3));
        let angle = live.time * 42.0 / (reach * sqrt(reach)) + f32(index * index) * 1.13 + 3.9;
        let to_planet = vec3f(cos(angle), 0.0, sin(angle)) * reach - eye;
        let along = dot(to_planet, way);
        let miss = length(to_planet - way * along);
        let t = along - sqrt(max(square(radii[index]) - miss * miss, 0.0));
        let normal = normalize(way * t - to_planet);
        let veins = fbm3(yawed(normal, live.time * 0.2) * vec3f(2.0, 2.0 + f32(index) * 2.0, 2.0) + reach, 4);
        let sun = to_ecliptic(now.sun);
        let light = ambient(UP) * 0.7 + now.sunlight * saturate(dot(normal, sun)) + vec3f(1.0, 0.6, 0.24) * saturate(-dot(normal, normalize(to_planet + eye))) * 28.0 / reach;
        let shine = now.sunlight * pow(saturate(dot(reflect(way, normal), sun)), 50.0) + dome(UP) * square(square(1.0 + dot(way, normal)));
        let amount = cover(radii[index] - miss, along * shot.pixel) * smoothstep(-3.0, 1.0, nearest - t);
        seen = mix(seen, mix(tints[index], vec3f(0.75, 0.7, 0.6), smoothstep(0.5, 0.68, veins)) * (0.5 + veins) * light + shine, amount);
        nearest = select(nearest, t, amount > 0.5);
    }
    return seen + vec3f(1.0, 0.55, 0.18) * gilded() * 0.5 * exp(-length(cross(eye, way)) / 13.0);
}
