// Makes the picture from the plates, with all that moves: cloud, water, mist, firelight, weather and the gleam of gold.

fn stars(ray: vec3f) -> vec3f {
    let sky = turned(ray.xy / (1.0 + ray.z), 0.4);
    var light = vec3f(0.0);
    for (var layer = 1.0; layer < 3.0; layer += 1.0) {
        let count = 70.0 * layer * layer;
        let luck = dice(floor(sky * count) + layer * 311.0);
        let miss = length(fract(sky * count) - 0.2 - 0.6 * luck.xy) / count;
        let radius = max(shot.pixel * 0.3, 0.00016);
        let twinkle = 0.8 + 0.2 * sin(live.time * (1.5 + 3.0 * luck.w) + luck.x * 40.0);
        let brightness = pow(luck.z, 9.0) * 1.6 / (layer * layer * layer) * twinkle * 0.00016 / radius;
        light += mix(vec3f(1.0, 0.8, 0.6), vec3f(0.65, 0.8, 1.0), luck.w) * brightness * exp(-square(miss / radius));
    }
    return light * smoothstep(0.02, 0.25, ray.y);
}

// Low, ragged cloud that a storm drives over the sky, premultiplied.
fn scud(ray: vec3f) -> vec4f {
    let p = ray.xz / (abs(ray.y) + 0.16) * 1.3 + live.time * vec2f(0.11, 0.05);
    let thick = fbm2(p + 0.5 * noise2(p * 1.7 - live.time * 0.1), 5);
    let opacity = smoothstep(0.75, 0.45, thick + 0.55 - 0.85 * live.storm) * min(live.storm * 3.0, 0.96);
    return vec4f(storm_light() * (0.25 + 2.0 * thick * thick) * (1.0 + live.lightning * 7.0 * noise2(p * 0.3)), 1.0) * opacity;
}

fn storm_light() -> vec3f {
    return globals.storm_tint * globals.storm_tint * (luma(ambient(UP)) * 1.3 + 0.02);
}

// The sky along a ray. `sharp` is 0 in a reflection, which shows neither the stars nor the sun's disc.
fn sky_seen(ray: vec3f, sharp: f32) -> vec3f {
    let point = point_of(ray);
    // Nearer clouds drift faster, and every cloud slowly boils.
    let drift = sin(live.time * 0.021) * 0.2 * abs(point.y - HORIZON);
    let boil = rolling(point * vec2f(7.0, 12.0) + live.time * vec2f(0.035, 0.02)).yz * 0.004 * abs(point.y - HORIZON);
    let uv = uv_at(point + vec2f(drift, 0.0) + boil);
    // Two taps hide the grain of the marching.
    let texel = vec2f(0.0003, 0.0004);
    let cloud = (read_light(cloud_plate, cloud_uv(uv) + texel) + read_light(cloud_plate, cloud_uv(uv) - texel)) * 0.5 * (1.0 - 0.6 * smoothstep(0.0, -0.5, uv.y));
    let from_sun = length(ray - now.sun);
    let disc = cover(0.013 - from_sun, 0.0012) * 14.0 * sharp + 0.9 * exp(-from_sun * 42.0) + 0.12 * exp(-from_sun * 9.0);
    let clear = dome(ray) + heavens(ray, sharp) + stars(ray) * now.night * sharp;
    var colour = cloud.rgb + (clear + now.sunlight * disc * smoothstep(-0.004, 0.004, ray.y) * (1.0 - cloud.a)) * (1.0 - cloud.a);
    colour = mix(mist_light(ray), colour, exp(-now.mist * now.mist_height * exp(min((MIST_LEVEL - EYE.y) / now.mist_height, 0.0)) / max(abs(ray.y), 0.004)));
    if live.storm > 0.01 && CLOUD_DEPTH > 1.0 {
        let storm = scud(ray);
        colour = storm.rgb + colour * (1.0 - storm.a);
    }
    return colour;
}

// Banks of mist that drift across at four distances, and a storm's murk.
fn misted(colour: vec3f, ray: vec3f, depth: f32) -> vec3f {
    var thickness = 0.0;
    var reach = MIST_BANKS;
    for (var bank = shot.zero; bank < 4 && MIST_BANKS > 0.0; bank++) {
        let p = EYE + ray * reach / ray.z;
        let height = now.mist_height * (0.45 + 0.3 * f32(bank));
        let wisps = fbm2(vec2f(p.x / reach * 5.0 + live.time * 0.014 + reach, p.y / height * 0.9 - live.time * 0.006), 4);
        let passed = smoothstep(-0.45, 0.45, log2(depth * ray.z / reach));
        thickness += smoothstep(0.42, 0.8, wisps) * exp(-square((p.y - MIST_LEVEL) / height) * 0.6) * passed * 0.55;
        reach *= 1.9;
    }
    let murk = live.storm * (1.0 - exp(-min(depth, FAR * 0.2) / length(SITE - EYE) * 0.3)) * 0.55;
    return mix(mix(colour, mist_light(ray) * 1.15, 1.0 - exp(-thickness)), storm_light(), murk);
}

// The land's light at this instant.
fn stirred(light: vec4f, facts: vec4f, p: vec3f, point: vec2f) -> vec3f {
    let gold = max(facts.y * 2.0 - 1.0, 0.0);
    let lamplit = max(facts.z * 2.0 - 1.0, 0.0);
    let flowing = max(1.0 - facts.z * 2.0, 0.0);
    let size = length(SITE - EYE);
    let shadows = smoothstep(0.5, 0.72, fbm2(p.xz / (size * 1.3) + live.time * vec2f(0.018, 0.006) + 3.0, 2)) * clamp(now.cover * 1.2, 0.0, 0.6);
    let flicker = noise2(point * 9.0 + vec2f(live.time * 5.0, 0.0)) - 0.5;
    let falling = noise2(point * vec2f(700.0, 40.0) + vec2f(0.0, live.time * 2.2)) - 0.5;
    // A band of light wanders over the gold.
    let sheen = band(fract(point.x * 1.6 + point.y - live.time * 0.07) - 0.5, 0.1);
    let colour = light.rgb * (1.0 - facts.w * max(shadows, live.storm * 0.85)) * (1.0 + 0.45 * lamplit * flicker + 0.7 * flowing * falling + 0.4 * gold * sheen);
    let from_heart = length(p - SITE - UP * HEIGHT * 0.6) / size;
    let kindled = gold * 1.0 + 0.3 + 0.9 / (1.0 + from_heart * from_heart * 9.0);
    return colour + live.gleam * GOLD * GOLD.xxy * (luma(light.rgb) * kindled + 0.1 * gold * light.a);
}

// Gives the picture a film's contrast, and holds its highlights below those of the player's own gold.
fn graded(colour: vec3f, point: vec2f) -> vec3f {
    let light = max(luma(colour), 1e-5);
    let vivid = max(mix(vec3f(light), colour, 1.1), vec3f(0.0)) * pow(light / 0.18, 0.13);
    let off_centre = point * vec2f(0.0, 1.0) / shot.span.z;
    return vivid / (1.0 + 0.42 * luma(vivid)) * (1.0 - 0.9 * dot(off_centre, off_centre));
}

@fragment
fn animate(in: ScreenPoint) -> @location(0) vec4f {
    set_hour();
    let point = point_at(in.uv);
    let ray = ray_at(point);
    let leafy = max(1.0 - textureSampleLevel(facts_plate, linear, in.uv, 0.0).y * 2.0, 0.0);
    let breeze = rolling(point * 26.0 + live.time * vec2f(0.7, 0.2)).yz * 0.00022 * (1.0 + 2.5 * live.storm);
    let uv = in.uv + breeze * leafy;
    let land = read_light(land_plate, uv);
    let facts = textureSampleLevel(facts_plate, linear, uv, 0.0);
    // Where land ends against the sky, its depth was averaged with the sky's.
    let land_depth = unpack_depth(1.0 - (1.0 - facts.x) / select(max(land.a, 0.05), 1.0, SWELL == 0.0 && WATER != NO_WATER));

    var behind = sky_seen(ray, 1.0);
    var depth = FARTHEST;
    var dry = 1.0;
    if WATER != NO_WATER && ray.y < 0.0 {
        depth = min(water_depth(ray), FARTHEST);
        let under = (land_depth - depth) * -ray.y;
        if SWELL > 0.5 {
            dry = smoothstep(0.25, -0.1, under);
        }
        behind = mix(behind, water(in.uv, ray, depth, land.a * smoothstep(2.5, 0.0, under)), smoothstep(0.0, 0.002, -ray.y));
    }
    let covered = land.a * dry;
    let front = stirred(land, facts, EYE + ray * land_depth, point) / max(land.a, 1e-3);
    depth = unpack_depth(mix(pack_depth(depth), pack_depth(land_depth), covered));
    var colour = misted(mix(behind, front, covered), ray, depth);

    let to_sun = point - point_of(now.sun);
    let streaks = 0.35 + 1.3 * fbm2(vec2f(atan2(to_sun.x, -to_sun.y) * 16.0, live.time * 0.05), 3);
    let shafts = square(textureSampleLevel(shaft_plate, linear, in.uv, 0.0).x) * mix(1.0, streaks, now.shafts);
    let air = (1.0 - exp(-depth / length(SITE - EYE) * 0.8)) * (1.0 - 0.6 * smoothstep(FAR * 0.5, FARTHEST, depth));
    colour += now.sunlight * shafts * air * now.shafts * 0.05 * phase(dot(ray, now.sun), 0.55) * (1.0 - live.storm);

    colour = mix(colour, luma(colour) * globals.storm_tint * globals.storm_tint * 1.3, live.storm * 0.55) * (1.0 + live.lightning * 0.8);
    let halo = exp(-length(point - point_of(SITE + UP * HEIGHT * 0.7 - EYE)) * 5.0);
    colour = graded(alive(colour, point, ray, depth) + GOLD * GOLD * live.gleam * 0.3 * halo, point);
    if DIRECT {
        let wet = (1.0 - covered) * f32(SWELL > 0.0 && ray.y < 0.0);
        return vec4f(to_screen(colour) + (dither(in.pixel.xy) - 0.5) / 255.0, max(facts.y, 0.5) - 0.5 * wet);
    }
    return vec4f(colour, 1.0);
}
