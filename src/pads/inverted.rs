//! The pads whose left stick runs backwards. gilrs's database marks them, but gilrs drops the mark and does not
//! show the database. A test names any that a newer gilrs adds.

const X: [bool; 2] = [true, false];
const Y: [bool; 2] = [false, true];

const PADS: &[(&str, u128, [bool; 2])] = &[
    ("windows", 0x030000007e0500006920000000000000, Y), // Nintendo Switch 2 Pro Controller
    ("windows", 0x030000007e0500007320000000000000, Y), // NSO GameCube Controller
    ("macos", 0x030000008a3500000102000000010000, Y),   // Backbone One
    ("macos", 0x030000008a3500000202000000010000, Y),   // Backbone One
    ("macos", 0x030000008a3500000302000000010000, Y),   // Backbone One PlayStation Edition
    ("macos", 0x030000006d04000019c2000000020000, Y),   // Logitech Cordless RumblePad 2
    ("macos", 0x030000006d04000018c2000000010000, Y),   // Logitech RumblePad 2
    ("macos", 0x030000007e0500006920000001010000, Y),   // Nintendo Switch 2 Pro Controller
    ("macos", 0x030000007e0500007320000001010000, Y),   // NSO GameCube Controller
    ("macos", 0x03000000110100002014000000000000, Y),   // SteelSeries Nimbus
    ("macos", 0x03000000110100002014000001000000, Y),   // SteelSeries Nimbus
    ("macos", 0x03000000381000002014000001000000, Y),   // SteelSeries Nimbus
    ("macos", 0x05000000484944204465766963650000, Y),   // SteelSeries Nimbus Plus
    ("macos", 0x050000004e696d6275732b0000000000, Y),   // SteelSeries Nimbus Plus
    ("macos", 0x03000000110100001714000000000000, Y),   // SteelSeries Stratus XL
    ("macos", 0x03000000110100001714000020010000, Y),   // SteelSeries Stratus XL
    ("macos", 0x030000005e0400008e02000010010000, Y),   // Xbox 360 Controller
    ("linux", 0x030000007e0500006920000011010000, Y),   // Nintendo Switch 2 Pro Controller
    ("linux", 0x050000007e0500000620000001800000, Y),   // Nintendo Switch Left Joy-Con
    ("linux", 0x050000007e0500000720000001800000, X),   // Nintendo Switch Right Joy-Con
    ("linux", 0x030000007e0500007320000011010000, Y),   // NSO GameCube Controller
];

/// Whether x and y run backwards, for the pad with this id on this system.
pub fn axes(system: &str, id: u128) -> [bool; 2] {
    PADS.iter().find(|pad| (pad.0, pad.1) == (system, id)).map_or([false; 2], |pad| pad.2)
}
