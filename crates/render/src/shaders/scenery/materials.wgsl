// What surfaces are made of, and how they wear.

// Every scene has these. Its own are numbered from 0.
const GILT = 20.0;
const TIMBER = 21.0;
const FLAME = 22.0;
const FIRELIGHT = vec3f(1.0, 0.42, 0.10);

struct Surface {
    colour: vec3f,
    normal: vec3f,
    roughness: f32,
    gold: f32,
    // Leaves let the sun through, and stir.
    leafy: f32,
    flowing: f32,
    glow: vec3f,
    // Below 1, the water or cloud behind shows through.
    cover: f32,
}

// Tilts a normal by noise of this wavelength.
fn bumped(normal: vec3f, p: vec3f, wavelength: f32, amount: f32) -> vec3f {
    let q = p / wavelength;
    let a = rolling(q.xy + q.z * 0.61).yz;
    let b = rolling(q.zy * 2.3 + q.x * 1.37).yz;
    return normalize(normal + vec3f(a.x, (a.y + b.y) * 0.6, b.x) * amount);
}

// Courses of blocks, each with its own tone and tilt, and with worn joints. `wall` is along the wall, and up it.
fn masonry(plain: Surface, wall: vec2f, block: vec2f, size: f32, wear: f32) -> Surface {
    var stone = plain;
    let course = floor(wall.y / block.y);
    let grid = vec2f(wall.x / block.x + dice(vec2f(course, 9.0)).x * 7.0, wall.y / block.y);
    let luck = dice(floor(grid)) - 0.5;
    let inside = (0.5 - abs(fract(grid) - 0.5)) * block;
    let width = block.y * (0.025 + 0.12 * wear * noise2(wall * 2.5 / block.y));
    let joint = cover(width - min(inside.x, inside.y), size * 1.5) * shows(block.y, size);
    stone.colour *= (1.0 + (0.18 + 0.45 * wear) * luck.x + vec3f(0.1, 0.0, -0.14) * luck.y) * (1.0 - 0.55 * joint);
    stone.normal = normalize(stone.normal + luck.yzw * 0.3 * wear);
    return stone;
}

// Stains that run down from ledges, and blotches. About 1.
fn weathering(p: vec3f, scale: f32) -> f32 {
    let streaks = fbm3(p * vec3f(3.0, 0.25, 3.0) / scale, 3);
    let blotches = fbm3(p * 0.5 / scale + 9.0, 5);
    return (0.55 + 0.6 * smoothstep(0.3, 0.62, streaks)) * (0.45 + 1.1 * blotches);
}

// Rock with beds, cracks and grain, at every scale down to the pixel.
fn rock(plain: Surface, p: vec3f, scale: f32, size: f32) -> Surface {
    var stone = plain;
    let mottle = fbm3(p / scale, octaves_between(scale, size, 7));
    let beds = noise2(vec2f(p.y / scale * 5.0 + mottle * 5.0, (p.x + p.z) / scale * 0.1));
    let cracks = 1.0 - 0.35 * band(fbm3(p * vec3f(2.2, 0.9, 2.2) / scale + 7.0, 4) - 0.5, 0.012 + size / scale);
    let grain = noise3(p / max(scale * 0.012, size * 2.2));
    stone.colour *= (0.1 + 1.8 * mottle) * (0.7 + 0.6 * beds) * cracks * (0.75 + 0.5 * grain);
    stone.normal = bumped(bumped(stone.normal, p, max(scale * 0.09, size * 12.0), 0.2), p.zxy, max(scale * 0.02, size * 4.0), 0.16);
    return stone;
}

fn foliage(plain: Surface, p: vec3f, leaf: f32) -> Surface {
    var leaves = plain;
    leaves.colour *= 0.25 + 1.5 * smoothstep(0.15, 0.85, noise3(octave3(p) / leaf));
    leaves.normal = bumped(normalize(leaves.normal + UP * 0.5), p, leaf, 0.35);
    leaves.leafy = 1.0;
    leaves.roughness = 0.75;
    return leaves;
}

// The materials that every scene has. Gold is laid leaf by leaf, over red clay.
fn shared_surface(plain: Surface, p: vec3f, stuff: f32) -> Surface {
    var made = plain;
    let q = to_site(p) / (LIFT * 0.25);
    let sheet = dice(floor(vec2f(q.x + q.z, q.y)));
    if stuff == GILT && sheet.w < gilded() {
        made.colour = GOLD * (0.95 + 0.05 * sheet.x);
        made.normal = bumped(normalize(made.normal + (sheet.xyz - 0.5) * 0.008), q, 6.0, 0.012);
        made.roughness = 0.32 + 0.02 * sheet.y;
        made.gold = 1.0;
    } else if stuff == GILT {
        made.colour = vec3f(0.36, 0.17, 0.11) * (0.8 + 0.4 * sheet.x);
    } else if stuff == TIMBER {
        made.colour = vec3f(0.42, 0.27, 0.13) * (0.6 + 0.8 * sheet.x);
    } else if stuff == FLAME {
        made.colour = vec3f(0.0);
        made.glow = FIRELIGHT * (2.0 + 3.0 * now.night);
    }
    return made;
}

// How much of a lamp's light reaches a surface: 1 when it faces the lamp from `reach` away.
fn lamp(p: vec3f, normal: vec3f, source: vec3f, reach: f32) -> f32 {
    let way = source - p;
    let range = dot(way, way);
    return saturate(dot(normal, way) * inverseSqrt(range) * 0.9 + 0.1) * 1.25 / (range / (reach * reach) + 0.25);
}
