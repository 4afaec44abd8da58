// The air: a sky that scatters, clouds with volume, and haze. The sky's own lengths are in kilometres.

const EARTH = 6360.0;
const RAYLEIGH = vec3f(5.8e-3, 13.5e-3, 33.1e-3);
const MIE = 4.0e-3;
const OZONE = vec3f(0.55e-3, 1.45e-3, 0.07e-3);
// How far past each side of the picture the clouds are traced, so that they can drift.
const CLOUD_MARGIN = 0.07;

// The air between a height and space, towards a cosine from the zenith, by Chapman's function.
fn air_mass(height: f32, up: f32, scale: f32) -> f32 {
    let grazing = sqrt(0.5 * PI * EARTH / scale);
    let rising = grazing / ((grazing - 1.0) * abs(up) + 1.0) * exp(-height / scale);
    let lowest = height - EARTH * up * up * 0.5;
    return scale * select(rising, 2.0 * grazing * exp(min(-lowest / scale, 9.0)) - rising, up < 0.0);
}

fn reaching(height: f32, up: f32) -> vec3f {
    return exp(-RAYLEIGH * air_mass(height, up, 8.0) - MIE * now.turbidity * air_mass(height, up, 1.2) - OZONE * air_mass(height, up, 20.0));
}

fn sunlight_at(height: f32) -> vec3f {
    return reaching(height, now.sun.y) * now.exposure * 1.5;
}

// Henyey and Greenstein's share of light that turns by this cosine: 1 on average.
fn phase(cosine: f32, forward: f32) -> f32 {
    let spread = 1.0 + forward * forward - 2.0 * forward * cosine;
    return (1.0 - forward * forward) / (spread * sqrt(spread));
}

// Across, the angle from the sun's bearing; down, the root of the height, to give the horizon room.
@fragment
fn paint_dome(in: ScreenPoint) -> @location(0) vec4f {
    set_hour();
    let up = in.uv.y * in.uv.y;
    let cosine = up * now.sun.y + sqrt(1.0 - up * up) * length(now.sun.xz) * cos(in.uv.x * PI);
    let top = sqrt(square(EARTH * up) + 2.0 * EARTH * 50.0) - EARTH * up;
    var light = vec3f(0.0);
    var through = vec3f(1.0);
    for (var step = shot.zero; step < 40; step++) {
        let share = (f32(step) + 0.5) / 40.0;
        let t = top * share * share;
        let height = 0.4 + t * up + t * t / (2.0 * EARTH);
        let sun_up = now.sun.y + t * cosine / EARTH;
        let molecules = RAYLEIGH * exp(-height / 8.0);
        let dust = MIE * now.turbidity * exp(-height / 1.2);
        let once = reaching(height, sun_up) * (molecules * 0.75 * (1.0 + cosine * cosine) + dust * 0.8 * phase(cosine, 0.68));
        // Light that has already been scattered comes from high up, where it is still blue.
        let again = reaching(height + 14.0, sun_up + 0.02) * (molecules + dust * 0.6) * vec3f(0.42, 0.56, 0.85) * (0.42 + saturate(now.sun.y));
        let loss = molecules + dust + OZONE * exp(-height / 20.0);
        let kept = exp(-loss * top * share / 20.0);
        light += through * (once + again) * (1.0 - kept) / loss;
        through *= kept;
    }
    return pack_light(vec4f(light * now.exposure * 0.40, 1.0));
}

// The clear sky's light. Below the horizon it is the horizon's.
fn dome(ray: vec3f) -> vec3f {
    let bearing = dot(normalize(ray.xz + 1e-5), normalize(now.sun.xz));
    return read_light(dome_plate, vec2f(acos(clamp(bearing, -1.0, 1.0)) / PI, sqrt(saturate(ray.y)))).rgb;
}

fn haze_light(ray: vec3f) -> vec3f {
    return dome(vec3f(ray.x, max(ray.y, 0.0) * 0.6 + 0.035, ray.z));
}

// Mist is lit from the whole sky, and from the sun most when seen against it.
fn mist_light(ray: vec3f) -> vec3f {
    return 0.45 * haze_light(ray) + 0.75 * dome(UP) + now.sunlight * 0.07 * phase(dot(ray, now.sun), 0.5);
}

// What is left of a colour after `t` of air, and what that air adds.
fn hazed(colour: vec3f, origin: vec3f, ray: vec3f, t: f32) -> vec3f {
    let heights = max(origin.y - MIST_LEVEL + vec2f(0.0, ray.y * t), vec2f(-now.mist_height)) / now.mist_height;
    let climb = heights.y - heights.x;
    let mean = select((exp(-heights.x) - exp(-heights.y)) / climb, exp(-heights.x), abs(climb) < 0.01);
    let through = exp(-now.haze * t * vec3f(0.62, 0.92, 1.55));
    return mix(mist_light(ray), mix(haze_light(ray), colour, through), exp(-now.mist * t * mean));
}

// How far inside cloud a point is, in depths of the layer. `rise` is from 0 at its base to 1 at its top.
fn cloudiness(p: vec3f, rise: f32, octaves: i32) -> f32 {
    let banks = fbm2(p.xz / (CLOUD_DEPTH * 2.0 + 2600.0) + CLOUD_SEED, 3);
    var inside = (banks - 0.76 + 0.5 * now.cover) * 2.6 - 0.62 * rise * rise - 0.3 * square(1.0 - saturate(rise * 7.0));
    var q = p / (CLOUD_DEPTH * 0.55);
    var weight = 0.24;
    // Away from a bank, the billows alone would leave crumbs.
    inside += clamp(inside + 0.02, -0.07, 0.0);
    for (var octave = shot.zero; octave < octaves; octave++) {
        inside += weight * (abs(noise3(q) * 2.0 - 1.0) - 0.45);
        q = octave3(q) * 1.2;
        weight *= 0.6;
    }
    return min(inside, (1.0 - rise) * 0.8);
}

// The layer curves down with the earth, more than is true, so that it ends before the horizon does.
const CLOUD_CURVE = 2.5e-7;

fn cloud_rise(p: vec3f) -> f32 {
    return (p.y + CLOUD_CURVE * dot(p.xz, p.xz) - CLOUD_BASE) / CLOUD_DEPTH;
}

// Where a ray from the eye first reaches a height of the curved layer.
fn cloud_reach(ray: vec3f, height: f32) -> f32 {
    let climb = height - EYE.y;
    let root = ray.y * ray.y + 4.0 * CLOUD_CURVE * climb;
    let t = 2.0 * climb / (ray.y + sign(climb) * sqrt(max(root, 0.0)));
    return select(1e6, t, root > 0.0 && t > 0.0);
}

fn cumulus(ray: vec3f, jitter: f32) -> vec4f {
    let reaches = vec2f(cloud_reach(ray, CLOUD_BASE), cloud_reach(ray, CLOUD_BASE + CLOUD_DEPTH));
    let end = min(max(reaches.x, reaches.y), 70e3);
    var t = min(reaches.x, reaches.y) * (1.0 + 0.004 * jitter);
    let cosine = dot(ray, now.sun);
    let sun = sunlight_at((CLOUD_BASE + CLOUD_DEPTH) * 1e-3 + 0.6);
    let above = dome(UP) * 1.1 + dome(vec3f(-ray.x, 0.3, -ray.z)) * 0.6;
    let below = above * 0.42 + GROUND * now.sunlight * (0.03 + 0.3 * saturate(now.sun.y));
    let haze = haze_light(ray);
    var cloud = vec4f(0.0);
    for (var step = shot.zero; step < 150 && t < end && cloud.a < 0.985; step++) {
        let p = EYE + ray * t;
        let rise = cloud_rise(p);
        let inside = cloudiness(p, rise, octaves_between(CLOUD_DEPTH * 0.5, t * shot.pixel, 7));
        let stride = max(CLOUD_DEPTH * 0.012 + t * 0.0022, -inside * CLOUD_DEPTH * 0.7) * (0.85 + 0.3 * fract(jitter + f32(step) * 0.618));
        var shade = 0.0;
        var reach = CLOUD_DEPTH * 0.035;
        for (var tap = shot.zero; tap < select(0, 3, inside > 0.0); tap++) {
            let lit = p + now.sun * reach;
            shade += saturate(cloudiness(lit, cloud_rise(lit), 4 - tap) * 7.0 + 0.1) * reach;
            reach *= 3.6;
        }
        shade *= 22.0 / CLOUD_DEPTH;
        let direct = exp(-shade) * (0.38 + 0.22 * phase(cosine, 0.72)) + 0.30 * exp(-shade * 0.22) * (0.7 + 0.3 * phase(cosine, 0.3));
        // In shade, billows show by how much cloud lies between them and the open sky.
        let folds = noise3(p * 4.6 / CLOUD_DEPTH) + 0.6 * noise3(octave3(p) * 5.5 / CLOUD_DEPTH);
        let light = sun * direct + mix(below, above, saturate(rise * 1.3)) * (1.0 - 0.45 * saturate(inside * 7.0)) * (0.55 + 0.65 * folds);
        let opacity = (1.0 - exp(-saturate(inside * 8.0) * stride * 30.0 / CLOUD_DEPTH)) * (1.0 - cloud.a);
        let clear = exp(-t * (1.6e-5 + now.haze * 0.16));
        cloud += vec4f(mix(haze, light, clear), 1.0) * opacity;
        t += stride;
    }
    return cloud / 0.985;
}

// Mares' tails, combed by the wind.
fn cirrus(ray: vec3f) -> vec4f {
    let p = turned(ray.xz / (max(ray.y, 0.0) + 0.09), 0.5) + CLOUD_SEED;
    let bent = p + 0.9 * vec2f(fbm2(p * 0.7, 3), fbm2(p * 0.7 + 11.0, 3));
    let strands = fbm2(bent * vec2f(1.0, 5.0), 7);
    let patches = smoothstep(0.62, 0.3, fbm2(p * 0.55 + 4.0, 4) + 0.2 - 0.3 * now.cirrus);
    let opacity = smoothstep(0.42, 0.85, strands) * patches * smoothstep(0.0, 0.12, ray.y) * min(now.cirrus * 1.8, 1.0);
    return vec4f(sunlight_at(7.0) * (0.30 + 0.09 * phase(dot(ray, now.sun), 0.6)) + dome(ray) * 0.7, 1.0) * opacity;
}

fn cloud_uv(uv: vec2f) -> vec2f {
    return vec2f((uv.x + CLOUD_MARGIN) / (1.0 + 2.0 * CLOUD_MARGIN), uv.y);
}

@fragment
fn paint_clouds(in: ScreenPoint) -> @location(0) vec4f {
    set_hour();
    if CLOUD_DEPTH <= 1.0 {
        return vec4f(0.0);
    }
    let ray = ray_at(point_at(vec2f(in.uv.x * (1.0 + 2.0 * CLOUD_MARGIN) - CLOUD_MARGIN, in.uv.y)));
    let low = min(cumulus(ray, dice(floor(in.pixel.xy)).x), vec4f(vec3f(8.0), 1.0));
    return pack_light(low + cirrus(ray) * (1.0 - low.a));
}

// How open the way to the sun is, across the picture: the air there shines.
@fragment
fn paint_shafts(in: ScreenPoint) -> @location(0) vec4f {
    set_hour();
    let way = uv_at(point_of(now.sun)) - in.uv;
    let stride = way * min(1.0, 0.7 / length(way)) / 48.0;
    var uv = in.uv + stride * dither(in.pixel.xy);
    var open = 0.0;
    for (var step = shot.zero; step < 48; step++) {
        let land = textureSampleLevel(land_plate, linear, uv, 0.0).a;
        open += (1.0 - 0.85 * land) * (1.0 - 0.9 * textureSampleLevel(cloud_plate, linear, cloud_uv(uv), 0.0).a);
        uv += stride;
    }
    return vec4f(open / 48.0);
}
