// Shows a baked hall. The variant fades a newer one in over it.

@fragment
fn shade(in: ScreenPoint) -> @location(0) vec4f {
    let alarm = mix(vec3f(1.0), vec3f(1.5, 0.30, 0.26), globals.danger * 0.8) * (1.0 - globals.dim);
    let colour = textureSampleLevel(first, linear, in.uv, 0.0).rgb * select(alarm, sqrt(alarm), DIRECT);
    return vec4f(colour, 1.0) * select(1.0, globals.hall_fade, VARIANT);
}
