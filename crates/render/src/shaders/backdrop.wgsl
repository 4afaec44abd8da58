// Shows a scene's picture, darker about the field. The variant fades a newer one in over it.

@fragment
fn shade(in: ScreenPoint) -> @location(0) vec4f {
    let crop = select(globals.crops.xy, globals.crops.zw, VARIANT);
    let uv = vec2f(in.uv.x * crop.x + crop.y, in.uv.y);
    let picture = textureSampleLevel(first, linear, uv, 0.0);
    let near_field = saturate(1.0 - square((in.uv.x - globals.focus.x) * globals.focus.y));
    let light = (1.0 - globals.dim) * (1.0 - globals.focus.z * near_field * near_field);
    var colour = picture.rgb * light;
    if DIRECT {
        // This picture stands still, so its alpha marks what answers here: gold above a half, and water below.
        let gold = max(picture.a * 2.0 - 1.0, 0.0);
        let water = max(1.0 - picture.a * 2.0, 0.0);
        let ripple = abs(fract(picture.g * 9.0 + uv.y * 23.0 - globals.time * 0.45) - 0.5) - 0.25;
        let overcast = picture.rgb * (1.0 - globals.storm * 0.8) + picture.g * globals.storm * 0.8 * globals.storm_tint;
        colour = (overcast + picture.g * globals.gleam * (0.22 + 0.6 * gold) * GOLD) * (sqrt(light) * (1.0 + 0.25 * water * ripple));
    }
    return vec4f(colour, 1.0) * select(1.0, globals.fade, VARIANT);
}
