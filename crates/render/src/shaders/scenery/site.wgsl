// A wonder as far as it has been built: foundations, scaffolding, walls, and then gilding.

const SCAFFOLDING_FROM = 0.15;
const WALLS_FROM = 0.35;
const GILDING_FROM = 0.85;

// The wonder's own frame, with its foot at the origin.
fn to_site(p: vec3f) -> vec3f {
    return yawed(p - SITE, SITE_TURN);
}

fn from_site(q: vec3f) -> vec3f {
    return yawed(q, -SITE_TURN) + SITE;
}

fn built_between(start: f32, end: f32) -> f32 {
    return saturate((shot.built - start) / (end - start));
}

// The share of the gold that has been laid. A scene with no `HEIGHT` is not built, and has all of its own.
fn gilded() -> f32 {
    return select(1.0, built_between(GILDING_FROM, 0.995), HEIGHT > 0.0);
}

fn wall_height() -> f32 {
    return HEIGHT * (0.09 * built_between(0.0, SCAFFOLDING_FROM) + 0.07 * built_between(SCAFFOLDING_FROM, WALLS_FROM) + 0.86 * built_between(WALLS_FROM, GILDING_FROM));
}

// 1 once the walls have passed a height, as when a lamp there can be lit.
fn stands_at(height: f32) -> f32 {
    return f32(wall_height() > height);
}

// Poles, ledgers, braces and planks, in a shell about the wonder's hull. Below the lifts where the masons are, it is
// taken down from all but one flank, so that the finished work shows.
fn scaffolding(q: vec3f) -> f32 {
    let wanted = max(HEIGHT * 0.4 * built_between(SCAFFOLDING_FROM, WALLS_FROM), wall_height() + LIFT * 1.5);
    let top = min(wanted, HEIGHT * 0.93) * built_between(SCAFFOLDING_FROM - 0.02, SCAFFOLDING_FROM + 0.03) * (1.0 - built_between(0.93, 1.0));
    let cell = abs(fract(q / LIFT + 0.5) - 0.5) * LIFT;
    let shell = abs(hull(q) - LIFT * 0.55);
    let poles = length(cell.xz) - LIFT * 0.036;
    let ledgers = length(vec2f(cell.y, min(cell.x, cell.z))) - LIFT * 0.022;
    let slant = abs(fract((q.y + q.x + q.z) / (LIFT * 3.0) + 0.5) - 0.5) * LIFT * 2.1;
    let braces = length(vec2f(slant, min(cell.x, cell.z))) - LIFT * 0.018;
    let planks = max(abs(fract(q.y / (LIFT * 2.0) + 0.5) - 0.5) * LIFT * 2.0 - LIFT * 0.03, shell - LIFT * 0.22);
    let frame = max(min(min(ledgers, braces), planks), q.y - top + LIFT * 0.4);
    let lowest = mix(wall_height() - LIFT * 2.6, HEIGHT, built_between(GILDING_FROM - 0.03, GILDING_FROM + 0.02));
    let standing = min(lowest - q.y, HEIGHT * 0.03 - yawed(q, -SITE_TURN).x);
    return max(max(max(min(poles, frame), shell - LIFT * 0.55), standing), outside(q.y, -LIFT * 2.0, top - LIFT * 0.05));
}

// It stands on the work, and lifts the next block.
fn crane(site: vec3f) -> f32 {
    let foot = min(wall_height(), HEIGHT * 0.9) - LIFT;
    let q = yawed(site - UP * foot, -SITE_TURN - 0.3) / LIFT;
    let tip = vec3f(-4.6, 6.6, 0.0);
    let legs = rod(vec3f(abs(q.x), q.y, q.z), vec3f(0.9, 0.0, 0.0), vec3f(0.0, 5.6, 0.0), 0.09);
    let jib = rod(q, vec3f(1.7, 3.6, 0.0), tip, 0.08);
    let ropes = min(rod(q, vec3f(0.0, 5.6, 0.0), tip, 0.02), rod(q, tip, tip - UP * 2.2, 0.02));
    let weights = min(cuboid(q - tip + UP * 2.4, vec3f(0.42, 0.26, 0.3)), cuboid(q - vec3f(1.7, 3.3, 0.0), vec3f(0.3)));
    return min(min(legs, jib), min(ropes, weights)) * LIFT;
}

// All that has been made by hand.
fn works(p: vec3f) -> vec2f {
    var near = grounds(p);
    if HEIGHT > 0.0 {
        let q = to_site(p);
        var whole = wonder(q);
        // Some stones of the next course are already in place.
        whole.x = max(whole.x, q.y - wall_height() - LIFT * 0.3 * round(dice(floor(q.xz / LIFT)).x));
        near = nearer(near, whole);
        if shot.built < 1.0 {
            near = nearer(near, vec2f(min(scaffolding(q), select(1e5, crane(q), shot.built < GILDING_FROM)), TIMBER));
        }
    }
    return near;
}
