// A fused block, as one object. The variant draws those that are not metal.
// a: look, pixels a cell, how far it has cooled (0 to 1 and on), flash
// b: the hallmark's atlas rectangle
// c: grain seed, grey

const LOOK_GOLD = 0;
const LOOK_GLAZE = 2;

const WALL = 0.30;

// The slope of a rounded groove along the line where `x` is 0, positive towards greater x.
fn groove(x: f32, width: f32) -> f32 {
    let t = clamp(x / width, -1.0, 1.0);
    return -t * (1.0 - t * t) * 2.6;
}

fn ingot(in: Fragment, p: vec2f, half: vec2f, edge: vec3f, pixel: f32, ripple: vec2f) -> vec3f {
    let gold = i32(in.a.x) == LOOK_GOLD;
    let wall = min(WALL, 0.5 * min(half.x, half.y));
    let on_wall = 1.0 - smoothstep(wall - 0.045, wall + 0.035, edge.x);
    var slope = edge.yz * (0.62 * on_wall + 1.3 * square(1.0 - saturate(edge.x / 0.07))) + ripple;
    slope += p / half * 0.030 * (1.0 - on_wall);

    // Struck into the face: a border, beaded on gold and reeded on silver, and the hallmark.
    let struck = smoothstep(STRUCK, STRUCK + 0.04, in.a.z) * step(0.9, min(half.x, half.y));
    let border = inside_box(p, half - wall - 0.17, 0.12);
    let line = max(0.026, pixel * 1.2);
    slope -= border.yz * groove(border.x, line) * 0.42 * struck;
    var recess = 0.55 * band(border.x, line);
    let along = select(p.x, p.y, abs(edge.y) > abs(edge.z));
    if gold {
        let bead = vec2f((fract(along * 7.0) - 0.5) / 7.0, border.x - 0.11);
        let tangent = select(vec2f(1.0, 0.0), vec2f(0.0, 1.0), abs(edge.y) > abs(edge.z));
        let raised = cover(0.048 - length(bead), pixel) * (1.0 - smoothstep(0.02, 0.045, pixel));
        slope += (tangent * bead.x - border.yz * bead.y) * 13.0 * raised * struck * step(0.3, abs(abs(p.x) - half.x - abs(p.y) + half.y) + 0.2);
    } else {
        slope += abs(edge.zy) * sin(along * 2.0 * PI * 5.0) * 0.20 * on_wall * smoothstep(0.05, 0.10, edge.x);
    }
    let stamp_half = min(half.x, half.y) - wall - 0.30;
    let at = p / max(stamp_half, 0.01);
    if stamp_half > 0.7 && max(abs(at.x), abs(at.y)) < 1.0 {
        let step = max(0.010, 0.6 * pixel / stamp_half);
        let inside = inside_stamp(in.b, at);
        slope -= stamp_slope(in.b, at, vec2f(step)) * (0.085 / step) * band(inside, 0.07 + step * 5.0) * struck;
        recess = max(recess, cover(inside, step * 9.0));
    }

    var grain = 0.0;
    if !DIRECT {
        let q = p + in.c.x;
        let fine = 1.0 - smoothstep(0.012, 0.04, pixel);
        grain = (noise(q * vec2f(0.9, 70.0)).x - 0.5) * fine + 0.6 * (noise(q * vec2f(0.5, 21.0)).x - 0.5);
        grain *= 1.0 - 0.7 * on_wall;
    }
    let normal = normalize(vec3f(slope + vec2f(0.020, -0.008) * grain, 1.0));
    let place = (in.pixel.xy / globals.size - 0.5) * vec2f(0.22, -0.12);
    let view = normalize(vec3f(p * 0.135 + place, -1.0));
    var light = studio(reflect(view, normal)) * (1.0 + 0.13 * grain) + 0.12 * (1.0 - on_wall);
    light *= 1.0 - 0.80 * recess * struck;

    // A glint crosses the bar as it finishes cooling, and now and then afterwards.
    let diagonal = (p.x - p.y) / (half.x + half.y);
    let passing = select(fract(globals.time * 0.11 + in.c.x * 0.37) * 22.0 - 2.0, (in.a.z - 0.8) * 6.0 - 1.5, in.a.z < 1.4);
    light += 1.1 * square(band(diagonal - passing, 0.22)) * (1.0 - 0.8 * recess);
    // Silver is darker and harder, so that it differs from gold even in grey.
    return select(tint_metal(SILVER, light * (0.22 + 0.36 * min(light, 1.6))), tint_metal(GOLD, light * 1.25), gold);
}

fn glaze(base: vec3f, p: vec2f, half: vec2f, edge: vec3f, pixel: f32) -> vec3f {
    // A bar of chocolate in segments, half dipped in a coloured glaze.
    let segment = inside_box(fract(p + half) - 0.5, vec2f(0.43), 0.12);
    var slope = segment.yz * 0.75 * band(segment.x - 0.06, 0.09) * smoothstep(0.0, 0.1, edge.x);
    let drip = p.y + half.y * 0.42 + 0.20 * sin(p.x * 5.3) + 0.11 * sin(p.x * 8.9 + 1.0);
    let glazed = cover(drip, pixel * 1.5);
    slope = mix(slope, slope * 0.28 + p / half * 0.08 + vec2f(0.0, -0.9) * band(drip, 0.14), glazed);
    slope += edge.yz * 1.2 * square(1.0 - saturate(edge.x / 0.26));
    let normal = normalize(vec3f(slope, 1.0));
    let piping = band(fract((p.x * 0.8 + p.y * 0.6 + 0.09 * sin(p.y * 4.0)) * 1.15) - 0.5, 0.07);
    let icing = mix(mix(base, vec3f(1.0), 0.13), vec3f(1.0, 0.93, 0.82), smoothstep(0.2, 0.6, piping));
    let body = mix(vec3f(0.16, 0.055, 0.02) * (1.0 - 0.6 * band(drip + 0.04, 0.12)), icing, glazed);
    let mirror = studio(reflect(normalize(vec3f(p * 0.16, -1.0)), normal));
    return body * (0.25 + saturate(dot(normal, KEY_LIGHT))) + mirror * mirror * mix(0.02, 0.06, glazed);
}

fn layers(p: vec2f, half: vec2f, edge: vec3f, pixel: f32, seed: f32) -> vec3f {
    // Sponge and cream under frosting with sprinkles.
    let crumb = noise(p * 17.0 + seed);
    let height = fract(p.y + half.y + 0.03 * sin(p.x * 6.0));
    let cream = cover(0.13 - abs(height - 0.80), pixel);
    var body = mix(vec3f(0.86, 0.50, 0.15) * (0.72 + 0.36 * crumb.x), vec3f(1.0, 0.92, 0.80), cream);
    body = mix(body, vec3f(0.55, 0.02, 0.06), cover(0.045 - abs(height - 0.63), pixel));
    var slope = mix(-crumb.yz * 0.12, vec2f(0.0, (height - 0.80) * 5.0), cream);
    let drip = p.y - half.y + min(1.0, half.y) * (0.80 + 0.24 * abs(sin((p.x + half.x) * PI)));
    let frosted = cover(drip, pixel * 1.5);
    let tile = floor(p * 3.4);
    let random = hash2(tile + seed);
    let along = vec2f(cos(random.x * 6.3), sin(random.x * 6.3));
    let local = fract(p * 3.4) - 0.5;
    let sprinkle = cover(0.085 - length(local - along * clamp(dot(local, along), -0.2, 0.2)), pixel * 3.4);
    let hue = 0.55 + 0.45 * cos(6.283 * (random.y + vec3f(0.0, 0.33, 0.67)));
    let frosting = mix(vec3f(1.0, 0.50, 0.62), hue * hue, sprinkle * smoothstep(0.12, 0.18, min(drip, edge.x)));
    body = mix(body * (1.0 - 0.55 * band(drip + 0.03, 0.16)), frosting, frosted);
    slope = mix(slope, vec2f(0.0, -0.9) * band(drip, 0.2), frosted) + edge.yz * 1.1 * square(1.0 - saturate(edge.x / 0.24));
    let normal = normalize(vec3f(slope, 1.0));
    let mirror = studio(reflect(normalize(vec3f(p * 0.16, -1.0)), normal));
    return body * (0.30 + 0.85 * saturate(dot(normal, KEY_LIGHT))) + mirror * mirror * 0.04 * frosted;
}

@fragment
fn shade(in: Fragment) -> @location(0) vec4f {
    let pixel = 1.0 / in.a.y;
    let p = in.local * pixel;
    let half = in.half * pixel;
    let cooled = in.a.z;
    var edge = inside_box(p, half - 0.028, 0.16);

    // While molten it spreads over the pieces beneath, ripples, and loses heat from the rim inwards.
    var alpha = in.colour.a;
    var heat = 0.0;
    var ripple = vec2f(0.0);
    if cooled < 1.0 {
        let swirl = noise(p * 0.9 + in.c.x + cooled * 1.3);
        let flow = noise(p * 1.7 + swirl.yz * 0.7 - vec2f(0.0, cooled * 2.5));
        let liquid = 1.0 - smoothstep(0.3, STRUCK, cooled);
        let front = cooled * 5.5 - 0.62 * length(p / half) - 0.55 * flow.x;
        alpha *= smoothstep(0.0, 0.10, front);
        ripple = (flow.yz * 0.20 + swirl.yz * 0.16) * liquid;
        edge.x -= 0.07 * flow.x * liquid;
        let core = 0.45 * sqrt(saturate(edge.x / min(half.x, half.y))) + 0.42 * square(band(flow.x - 0.5, 0.30)) + 0.22 * swirl.x;
        heat = min(core + 0.46 - cooled * 1.55, 0.92) + 0.25 * band(front - 0.08, 0.14);
    }

    heat = max(heat, 0.0);
    var colour: vec3f;
    if !VARIANT {
        colour = ingot(in, p, half, edge, pixel, ripple);
    } else if i32(in.a.x) == LOOK_GLAZE {
        colour = glaze(in.colour.rgb, p, half, edge, pixel);
    } else {
        colour = layers(p, half, edge, pixel, in.c.x);
    }
    let fire = vec3f(3.0 * heat * heat + 0.5 * heat, 1.5 * heat * heat * heat + 0.06 * heat, 0.26 * square(heat * heat * heat)) * globals.bloom;
    colour = colour * (1.0 - 0.75 * saturate(heat * 1.6)) + fire;
    colour = mix(colour, vec3f(luma(colour)) * vec3f(0.36, 0.38, 0.44), in.c.y) + (colour + 0.5) * in.a.w;
    return finish(colour, alpha * cover(edge.x, pixel));
}
