// Water, drawn afresh for each frame: a lake, a heavy sea, or with no `SWELL` a polished floor.

// The height of the waves in x, their slope in yz, and in w the slope of those too small to show.
fn waves(start: vec2f, count: i32, size: f32) -> vec4f {
    var p = start;
    var total = vec4f(-0.95 * SWELL, 0.0, 0.0, 0.0);
    var number = 2.0 * PI / WAVELENGTH;
    var height = SWELL * 0.62;
    var way = vec2f(0.45, -0.893);
    for (var index = shot.zero; index < count; index++) {
        let angle = number * dot(way, p) - sqrt(9.8 * number) * live.time * 0.6 + f32(index * index);
        let crest = exp(sin(angle) - 1.0);
        let lean = crest * cos(angle);
        let shown = shows(2.0 * PI / number, size);
        total += vec4f(crest, way * lean * number * shown, number * (1.0 - shown) * 0.1) * height;
        // Small waves ride on large ones, and bunch at their crests.
        p -= way * lean * height * 1.3;
        way = mat2x2f(-0.737, 0.675, -0.675, -0.737) * way;
        number *= 1.29;
        height *= 0.735;
    }
    return total;
}

// How far along a ray from the eye the water lies.
fn water_depth(ray: vec3f) -> f32 {
    let down = max(-ray.y, 1e-4);
    let level = (EYE.y - WATER) / down;
    if SWELL < 0.5 {
        return level;
    }
    var t = (EYE.y - WATER - SWELL * 0.8) / down;
    for (var step = shot.zero; step < 12; step++) {
        let p = EYE + ray * t;
        t += (p.y - WATER - waves(p.xz, 6, 1e-3).x) / (down + 0.13);
    }
    return mix(t, level, smoothstep(500.0, 1500.0, level));
}

// The sky and the land in a rippled mirror. Ripples draw a reflection out downwards.
fn reflection(uv: vec2f, slope: vec2f, blur: f32) -> vec4f {
    var total = vec4f(0.0);
    for (var tap = -2.0; tap <= 2.0; tap += 1.0) {
        total += read_light(mirror_plate, uv + slope * vec2f(0.03, 0.28) + vec2f(tap * 0.0002, tap * blur));
    }
    return total / 5.0;
}

// `shallows` is 1 where land lies just under the surface.
fn water(uv: vec2f, ray: vec3f, t: f32, shallows: f32) -> vec3f {
    let p = EYE + ray * t;
    let size = t * shot.pixel / FOCAL * pow(max(-ray.y, 0.004), -0.85);
    // The wind touches a lake in patches.
    let gust = mix(0.25 + 1.5 * smoothstep(0.4, 0.75, fbm2(p.xz * vec2f(0.012, 0.03) + live.time * 0.02, 3)), 1.0, f32(SWELL > 0.5));
    let wave = waves(p.xz + WAVELENGTH * 0.4 * rolling(p.xz / (WAVELENGTH * 3.0)).yz * f32(SWELL < 0.5), select(10, 20, SWELL > 0.5), size) * gust * (1.0 + live.storm * select(2.0, 0.3, SWELL > 0.5));
    // Just over a crest the search for the surface falls short, and its ripples would shimmer there.
    let missed = smoothstep(0.1, 0.6, abs(p.y - WATER - waves(p.xz, select(0, 6, SWELL > 0.5), 1e-3).x)) * f32(SWELL > 0.5) * smoothstep(500.0, 300.0, t);
    let normal = normalize(mix(vec3f(-wave.y, 1.0, -wave.z), vec3f(0.0, 1.0, -0.12), missed));
    var mirrored = reflect(ray, normal);
    mirrored.y = abs(mirrored.y) + wave.w * 0.6;
    let land = reflection(uv, wave.yz * select(1.0, 0.4, SWELL > 0.5), select(0.0007, 0.012, SWELL > 0.5) + min(wave.w, 0.1) * 0.06);
    // A heavy sea is too rough to show the edge of a cloud.
    let sky = mix(sky_seen(normalize(mirrored), 0.0), dome(normalize(mirrored)) * 1.15, 0.72 * f32(SWELL > 0.5) * (1.0 - live.storm));
    if SWELL == 0.0 {
        return land.rgb + sky * (1.0 - land.a);
    }
    let spread = 0.0006 + square(wave.w) * 0.5;
    let glitter = 0.003 * exp((dot(normalize(mirrored), now.sun) - 1.0) / spread) / spread * (1.0 - live.storm);
    let fresnel = 0.03 + 0.97 * pow(1.0 - saturate(-dot(ray, normal) + wave.w * 0.5), select(3.0, 5.0, SWELL > 0.5));
    let daylight = ambient(UP) + now.sunlight * (0.1 + saturate(now.sun.y));
    // The sun shines through a crest.
    let thin = square(saturate(wave.x / SWELL * 0.8 + 0.45)) * f32(SWELL > 0.5);
    let body = WATER_COLOUR * daylight * (1.0 + thin * vec3f(2.0, 4.5, 2.6) * saturate(0.6 + wave.z * 2.0));
    var colour = mix(body, land.rgb + (sky + now.sunlight * min(glitter, 6.0)) * (1.0 - land.a), fresnel);
    if SWELL > 0.5 {
        let drifting = p.xz + wave.yz * 1.5 + live.time * vec2f(0.25, -0.5);
        let lace = 1.0 - abs(fbm2(drifting * 0.22, octaves_between(9.0, size, 6)) - 0.5) * 7.0;
        let churn = max(smoothstep(0.1, 0.75, wave.x / SWELL + (noise2(drifting * 0.03) - 0.5) * 0.7 + 0.3 * live.storm) * 0.8, max(shallows * 0.6, surf(p)));
        let foam = smoothstep(1.0, 1.55, lace * 0.75 + churn * 1.15) * smoothstep(0.0, 0.3, churn + 0.12) * mix(0.8, 0.35 + noise2(drifting * 3.1) * 0.9, shows(0.3, size));
        colour = mix(colour, 0.72 * (ambient(normal) + mix(now.sunlight, vec3f(luma(now.sunlight)), 0.6) * (0.2 + 0.6 * saturate(dot(normal, now.sun))) + lamps(p, normal)), foam);
    }
    return hazed(colour, EYE, ray, t);
}
