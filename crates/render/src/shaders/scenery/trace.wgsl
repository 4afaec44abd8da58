// Traces what stands still. The land and the works are marched apart, so that neither pays for the other's steps.

struct Trail {
    // Where the ray stopped, which is its end if it met nothing.
    t: f32,
    // The narrowest angle by which it missed.
    clearance: f32,
}

// Where a ray is inside a box.
fn through_box(origin: vec3f, ray: vec3f, low: vec3f, high: vec3f) -> vec2f {
    let pace = 1.0 / select(ray, vec3f(1e-6), abs(ray) < vec3f(1e-6));
    let entering = min((low - origin) * pace, (high - origin) * pace);
    let leaving = max((low - origin) * pace, (high - origin) * pace);
    return vec2f(max(entering.x, max(entering.y, entering.z)), min(leaving.x, min(leaving.y, leaving.z)));
}

// `detail` is the size of what can be seen, at the origin and for each metre on. `touch` of that counts as a hit.
fn march(origin: vec3f, ray: vec3f, range: vec2f, detail: vec2f, touch: f32, steps: i32) -> Trail {
    var trail = Trail(range.y, 1.0);
    let inside = through_box(origin, ray, WORKS_LOW, WORKS_HIGH);
    var t = max(range.x, inside.x);
    for (var step = 0; step < steps && t < min(inside.y, range.y); step++) {
        let gap = works(origin + ray * t).x;
        let size = detail.x + detail.y * t;
        trail.clearance = min(trail.clearance, gap / t);
        if gap < size * touch {
            trail.t = t;
            break;
        }
        t += max(gap, size * 0.5);
    }
    let end = min(trail.t, select(FAR, (LAND_TOP - origin.y) / ray.y, ray.y > 1e-5));
    t = range.x;
    for (var step = 0; step < steps && t < end; step++) {
        let size = detail.x + detail.y * t;
        let gap = land(origin + ray * t, size).x;
        trail.clearance = min(trail.clearance, gap / t);
        // A ray that grazes grows bolder, and one from the eye that runs out of steps is all but there.
        let spent = f32(step) / f32(steps);
        if gap < size * touch || (step == steps - 1 && touch > 0.0) {
            trail.t = t + min(gap, 0.0) * 0.5;
            break;
        }
        t += max(gap * STRIDE * (1.0 + spent), (size + t * 0.004 * spent) * (1.0 + 3.0 * spent));
    }
    return trail;
}

struct Contact {
    normal: vec3f,
    stuff: f32,
    // How much of the sky it sees.
    open: f32,
}

// Feels about a point: once for what is there, three times for its slope, and then further out for what hems it in.
fn feel(p: vec3f, size: f32, t: f32) -> Contact {
    var here = NOTHING;
    var slope = vec3f(0.0);
    var open = 1.0;
    var reach = t * 0.0022;
    for (var probe = shot.zero; probe < 8; probe++) {
        let axis = vec3f(vec3i(probe) == vec3i(1, 2, 3));
        let outward = normalize(normalize(slope + 1e-9) + UP * 0.25);
        let q = p + select(axis * size * 0.7, outward * reach, probe > 3);
        let near = nearer(land(q, size), works(q));
        if probe == 0 {
            here = near;
        } else if probe <= 3 {
            slope += axis * (near.x - here.x);
        } else {
            open *= 0.62 + 0.38 * saturate((near.x - here.x) / reach * 1.35);
            reach *= 2.8;
        }
    }
    return Contact(normalize(slope + UP * 1e-9), here.y, open);
}

// The light of the sky and the ground on a face.
fn ambient(normal: vec3f) -> vec3f {
    let sky = 0.6 * dome(UP) + 0.55 * dome(vec3f(normal.x, 0.22 + 0.5 * saturate(normal.y), normal.z));
    let ground = GROUND * (now.sunlight * (0.10 + 0.6 * saturate(now.sun.y)) + dome(UP));
    // The bright sky about the sun gives form to what lies in shadow.
    let sunward = normalize(vec3f(now.sun.x, 0.75, now.sun.z));
    let glow = dome(vec3f(now.sun.x, 0.3, now.sun.z)) * 0.55 * square(0.5 + 0.5 * dot(normal, sunward));
    return (mix(ground * 0.8, mix(sky, vec3f(luma(sky)), 0.25) * 1.4, 0.5 + 0.5 * normal.y) + glow) * now.ambient;
}

struct Sight {
    light: vec4f,
    facts: vec4f,
}

// The light that leaves a surface: in all, and the sun's share of that.
fn lit(made: Surface, p: vec3f, ray: vec3f, open: f32, sunny: f32) -> vec4f {
    let normal = made.normal;
    let facing = dot(normal, now.sun);
    let between = normalize(now.sun - ray);
    let spread = square(square(made.roughness));
    let highlight = spread / square(square(saturate(dot(normal, between))) * (spread - 1.0) + 1.0) * 0.25 * saturate(facing * 3.0);
    let through = made.leafy * (0.22 + 0.16 * phase(dot(ray, now.sun), 0.45)) * open;
    let near_light = lamps(p, normal) * (0.35 + 0.65 * open);
    let mirrored = reflect(ray, normal);
    let grazing = square(square(1.0 - saturate(-dot(ray, normal))));
    let sky = dome(vec3f(mirrored.x, abs(mirrored.y) + made.roughness * 0.3, mirrored.z)) * now.ambient;
    let around = mix(ambient(-UP) * 0.7, sky, smoothstep(-0.12, 0.08, mirrored.y)) * open;

    let dull_sun = made.colour * (saturate(facing) + through) + highlight * (0.04 + 0.3 * grazing);
    let dull = made.colour * (ambient(normal) * open + near_light) + around * grazing * square(1.0 - made.roughness);
    // A blue sky would turn gold green, so it takes mostly the light's strength.
    let clouds = 0.6 + 2.0 * square(noise3(mirrored * 2.0 + p * 11.0 / length(SITE - EYE)));
    let shine = (1.7 * around + (0.8 * ambient(normal) + 0.035 * now.sunlight) * open + near_light) * clouds;
    let metal = tint_metal(made.colour, luma(shine)) * mix(vec3f(1.0), shine / max(luma(shine), 1e-4), 0.2);
    let paled = mix(vec3f(1.0), luma(now.sunlight) / max(now.sunlight, vec3f(1e-4)), 0.45);
    let metal_sun = made.colour * paled * vec3f(1.0, 0.86, 0.9) * (min(highlight, 3.0) * 0.8 + (0.12 + 0.28 * clouds) * saturate(facing) * made.colour);
    let sun = mix(dull_sun, metal_sun, made.gold) * now.sunlight * sunny;
    let light = sun + mix(dull, metal, made.gold) + made.glow;
    return vec4f(light, luma(sun));
}

// One ray from the eye, or from the water for its reflection. It starts `skip` from the eye.
fn look(point: vec2f, skip: f32) -> Sight {
    var origin = EYE;
    var ray = ray_at(point);
    let pixel = shot.pixel * ray.z / FOCAL;
    let to_water = select(FAR, (WATER - SWELL - EYE.y) / ray.y, ray.y < -1e-5);
    var range = vec2f(max(skip, 0.5), min(to_water, FAR));
    var behind = 0.0;
    if shot.stage == STAGE_MIRROR {
        behind = select(FAR, (WATER - EYE.y) / ray.y, ray.y < -1e-5);
        origin += ray * behind;
        ray.y = -ray.y;
        range = vec2f(behind * 0.004, FAR - behind);
    }
    // A rough ray is as fat as its pixel, so that it misses nothing that a fine one will meet.
    let touch = select(0.4, 1.3, shot.stage == STAGE_ROUGH);

    var t = 0.0;
    var contact: Contact;
    var is_hit = false;
    var sunny = 0.0;
    var leg_origin = origin;
    var leg_ray = ray;
    var detail = vec2f(behind, 1.0) * pixel;
    // To the surface, and then on to the sun.
    for (var leg = shot.zero; leg < 2; leg++) {
        let trail = march(leg_origin, leg_ray, range, detail, select(-1.0, touch, leg == 0), select(56, 220, leg == 0));
        if leg == 1 {
            sunny = smoothstep(-0.006, 0.022, trail.clearance) * f32(trail.t >= range.y);
            break;
        }
        t = trail.t;
        is_hit = t < range.y;
        if !is_hit {
            break;
        }
        let size = (behind + t) * pixel;
        contact = feel(origin + ray * t, size, behind + t);
        leg_origin = origin + ray * t + contact.normal * size * 2.5;
        leg_ray = now.sun;
        range = vec2f(size * 4.0, FAR * 0.5);
        detail = vec2f(size, 0.004);
    }

    var sight = Sight(vec4f(0.0), vec4f(0.0));
    if is_hit {
        let p = origin + ray * t;
        let plain = Surface(vec3f(0.3), contact.normal, 0.85, 0.0, 0.0, 0.0, vec3f(0.0), 1.0);
        let made = shared_surface(surface(plain, p, contact.stuff, (behind + t) * pixel), p, contact.stuff);
        let light = lit(made, p, ray, contact.open, sunny);
        let seen = min(hazed(light.rgb, origin, ray, t), vec3f(5.0));
        let clear = luma(seen - hazed(vec3f(0.0), origin, ray, t)) / max(luma(seen) * luma(light.rgb), 1e-6);
        let lamplit = saturate(luma(made.glow + made.colour * lamps(p, made.normal)) * clear);
        sight.light = vec4f(seen, 1.0) * made.cover;
        sight.facts = vec4f(pack_depth(t) - 1.0, (made.gold - made.leafy) * 0.5, (lamplit - made.flowing) * 0.5, saturate(light.a * clear));
    }
    return retouch(sight, point, origin, ray, t);
}

// Lays something flat and near, such as a bough, over a sight. It is premultiplied.
fn in_front(sight: Sight, thing: vec4f) -> Sight {
    let facts = vec4f(pack_depth(4.0) - 1.0, -0.5, 0.0, 0.4);
    let seen = thing * f32(shot.stage != STAGE_MIRROR);
    return Sight(sight.light * (1.0 - seen.a) + seen, mix(sight.facts, facts, seen.a));
}

struct Plates {
    @location(0) light: vec4f,
    @location(1) facts: vec4f,
}

@fragment
fn trace(in: ScreenPoint) -> Plates {
    set_hour();
    var samples = select(1, 2, shot.stage == STAGE_MIRROR);
    var skip = 0.0;
    if shot.stage == STAGE_MIRROR && (WATER == NO_WATER || ray_at(point_at(in.uv)).y > 0.0) {
        samples = 0;
    }
    if shot.stage == STAGE_FINE {
        // The rough picture tells how near the nearest thing is, and whether there is an edge to smooth.
        let rough_size = vec2i(textureDimensions(land_plate));
        var nearest = 1.0;
        var least = vec3f(9.0);
        var most = vec3f(0.0);
        for (var index = shot.zero; index < 9; index++) {
            let texel = clamp(vec2i(in.uv * vec2f(rough_size)) + vec2i(index % 3, index / 3) - 1, vec2i(0), rough_size - 1);
            let light = textureLoad(land_plate, texel, 0);
            let depth = textureLoad(facts_plate, texel, 0).x;
            let marks = vec3f(select(sqrt(luma(light.rgb)), luma(light.rgb), DIRECT), light.a, depth * 6.0);
            nearest = min(nearest, depth);
            least = min(least, marks);
            most = max(most, marks);
        }
        let contrast = most - least;
        skip = unpack_depth(nearest) * 0.9;
        samples = 1 + i32(f32(shot.samples - 1u) * smoothstep(0.03, 0.2, max(contrast.x, max(contrast.y, contrast.z))) + 0.5);
    }
    var total = Sight(vec4f(0.0), vec4f(0.0));
    for (var index = 0; index < samples; index++) {
        // Spread evenly across, and by the golden ratio down.
        let place = f32(index) - f32(samples - 1) * 0.5;
        let offset = vec2f(place / f32(samples), fract(place * 0.618 + 0.5) - 0.5) * 1.15;
        let sight = look(point_at(in.uv + offset / shot.size), skip);
        total.light += sight.light;
        total.facts += sight.facts;
    }
    let share = 1.0 / f32(max(samples, 1));
    return Plates(pack_light(total.light * share), total.facts * share + vec4f(1.0, 0.5, 0.5, 0.0));
}
