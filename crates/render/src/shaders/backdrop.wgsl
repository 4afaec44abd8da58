// Shows the baked hall: `first` is the newest, and `second` the one that it fades in over.

@fragment
fn shade(in: ScreenPoint) -> @location(0) vec4f {
    var colour = textureSampleLevel(first, linear, in.uv, 0.0).rgb;
    if globals.hall_fade < 1.0 {
        colour = mix(textureSampleLevel(second, linear, in.uv, 0.0).rgb, colour, globals.hall_fade);
    }
    let alarm = mix(vec3f(1.0), vec3f(1.5, 0.30, 0.26), globals.danger * 0.8) * (1.0 - globals.dim);
    return vec4f(colour * select(alarm, sqrt(alarm), DIRECT), 1.0);
}
