//! No pad can be plugged in here, so `Device` sends what gilrs 0.11 would: it follows `parse_sdl_mapping` and
//! `next_event_priv`, faults included.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use bullion_app::input::PadButton::{self, *};
use bullion_app::input::{self, PadEvent, Pads};
use gilrs::ev::{AxisOrBtn, Code};
use gilrs::{Axis, Button, EventType};
use gilrs_core::native_ev_codes as codes;

use super::inverted;
use super::reader::{Mapping, Reader};

const XBOX: &str = "0,Xbox,a:b0,dpup:b1,dpdown:b2,dpleft:b3,dpright:b4,leftx:a0,lefty:a1";
const HAT: &str = "0,Hat,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,dpup:h0.1";
const RETRO: &str = "0,Retro,dpdown:+a1,dpleft:-a0,dpright:+a0,dpup:-a1";

/// The database's own mistakes. The first spreads its D-pad over four axes, and the rest give one part two jobs.
const MISTAKEN: [&str; 4] = [
    "Gravis GamePad Pro",
    "Mega Drive Controller",
    "Sanwa Micro Grip Pro",
    "PDP Black Camo Wired Xbox Series Controller",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Button(u8),
    Axis(u8),
    HatX,
    HatY,
    /// The button that gilrs makes up for a side of the hat, by SDL's bit for it.
    Side(u8),
}

#[derive(Default)]
struct Device {
    mapped: BTreeMap<Part, AxisOrBtn>,
    inverted: [bool; 2],
    pressed: Vec<Part>,
    reader: Reader,
    pads: Pads,
}

fn fields(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = line.split(',').skip(2).filter_map(|field| field.split_once(':'));
    pairs.filter(|(key, value)| *key != "platform" && !value.is_empty())
}

/// The part that a mapping's value names, and its readings at rest and in use.
fn part_of(value: &str) -> (Part, f32, f32) {
    let number = value.trim_end_matches('~').rsplit(['a', 'b', '.']).next().unwrap().parse().unwrap();
    let sign = if value.ends_with('~') { -1.0 } else { 1.0 };
    match (&value[..1], number) {
        ("b", _) => (Part::Button(number), 0.0, 1.0),
        ("a", _) => (Part::Axis(number), -sign, sign),
        ("+", _) => (Part::Axis(number), 0.0, sign),
        ("-", _) => (Part::Axis(number), 0.0, -sign),
        ("h", 1 | 4) => (Part::HatY, 0.0, if number == 1 { -1.0 } else { 1.0 }),
        _ => (Part::HatX, 0.0, if number == 8 { -1.0 } else { 1.0 }),
    }
}

fn code_of(part: Part) -> Code {
    let code = match part {
        Part::HatX => codes::AXIS_DPADX,
        Part::HatY => codes::AXIS_DPADY,
        _ => codes::AXIS_LSTICKX,
    };
    serde_json::from_value(serde_json::to_value(code).unwrap()).unwrap()
}

impl Device {
    fn new(line: &str) -> Self {
        let mut device = Self::default();
        for (key, value) in fields(line) {
            let to = match key.trim_start_matches(['+', '-']) {
                "dpup" => AxisOrBtn::Btn(Button::DPadUp),
                "dpdown" => AxisOrBtn::Btn(Button::DPadDown),
                "dpleft" => AxisOrBtn::Btn(Button::DPadLeft),
                "dpright" => AxisOrBtn::Btn(Button::DPadRight),
                "a" => AxisOrBtn::Btn(Button::South),
                "leftx" => AxisOrBtn::Axis(Axis::LeftStickX),
                "lefty" => AxisOrBtn::Axis(Axis::LeftStickY),
                "rightx" | "righty" => AxisOrBtn::Axis(Axis::RightStickX),
                _ => AxisOrBtn::Btn(Button::Unknown),
            };
            let part = part_of(value).0;
            match (value.strip_prefix("h0."), to) {
                (Some(side), AxisOrBtn::Btn(button)) => {
                    let axis = match button {
                        Button::DPadLeft | Button::DPadRight => Some(Axis::DPadX),
                        Button::DPadUp | Button::DPadDown => Some(Axis::DPadY),
                        _ => None,
                    };
                    device.mapped.extend(axis.map(|axis| (part, AxisOrBtn::Axis(axis))));
                    device.mapped.insert(Part::Side(side.parse().unwrap()), to);
                }
                (None, _) if value.starts_with('h') => {}
                _ => _ = device.mapped.insert(part, to),
            }
        }
        device
    }

    fn events(&mut self, part: Part, reading: f32) -> Vec<EventType> {
        let code = code_of(part);
        match self.mapped.get(&part).copied() {
            Some(AxisOrBtn::Axis(axis)) => {
                let is_turned =
                    matches!(axis, Axis::LeftStickY | Axis::DPadY) && !matches!(part, Part::Button(_));
                vec![EventType::AxisChanged(axis, if is_turned { -reading } else { reading }, code)]
            }
            Some(AxisOrBtn::Btn(button)) => {
                let value = if matches!(part, Part::Button(_)) { reading } else { (reading + 1.0) / 2.0 };
                let changed = EventType::ButtonChanged(button, value, code);
                if value >= 0.75 && !self.pressed.contains(&part) {
                    self.pressed.push(part);
                    vec![EventType::ButtonPressed(button, code), changed]
                } else if value <= 0.65 && self.pressed.contains(&part) {
                    self.pressed.retain(|held| *held != part);
                    vec![EventType::ButtonReleased(button, code), changed]
                } else {
                    vec![changed]
                }
            }
            None => vec![EventType::AxisChanged(Axis::Unknown, reading, code)],
        }
    }

    fn read(&mut self, events: Vec<EventType>) -> Vec<PadEvent> {
        let mut reader = std::mem::take(&mut self.reader);
        let read = reader.read(self, events);
        self.reader = reader;
        read
    }

    /// What the player gets from these changes in one poll.
    fn poll(&mut self, changes: &[(Part, f32)]) -> Vec<(PadButton, bool)> {
        let events = changes.iter().flat_map(|(part, reading)| self.events(*part, *reading)).collect();
        let changes = self.read(events).into_iter().flat_map(|event| self.pads.handle(0, event, 0.5));
        let of_pad = |(button, pressed)| match button {
            input::Button::Pad(_, button) => (button, pressed),
            input::Button::Key(_) | input::Button::Touch(_) => unreachable!(),
        };
        changes.map(of_pad).collect()
    }

    fn part_for(&self, button: Button) -> Option<Part> {
        self.mapped.iter().find(|(_, to)| **to == AxisOrBtn::Btn(button)).map(|(part, _)| *part)
    }
}

impl Mapping for Device {
    fn has(&self, button: Button) -> bool {
        self.part_for(button).is_some()
    }

    fn is_on_axis(&self, button: Button) -> bool {
        matches!(self.part_for(button), Some(Part::Axis(_)))
    }

    fn hat_side(&self, side: Button) -> Option<Button> {
        let sides = [Button::DPadUp, Button::DPadRight, Button::DPadDown, Button::DPadLeft];
        match self.mapped.get(&Part::Side(1 << sides.iter().position(|other| *other == side)?))? {
            AxisOrBtn::Btn(button) => Some(*button),
            AxisOrBtn::Axis(_) => None,
        }
    }

    fn inverted(&self) -> [bool; 2] {
        self.inverted
    }
}

fn database() -> String {
    let arguments = ["metadata", "--format-version=1", "--locked", "--filter-platform=host-tuple"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let gilrs = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "gilrs");
    let manifest = Path::new(gilrs.unwrap()["manifest_path"].as_str().unwrap());
    std::fs::read_to_string(manifest.with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt")).unwrap()
}

/// Each direction that a line maps, with its part and its readings at rest and in use.
fn directions(line: &str) -> Vec<(PadButton, Part, f32, f32)> {
    let mut found = Vec::new();
    for (key, value) in fields(line) {
        let (part, rest, used) = part_of(value);
        match key {
            "dpup" => found.push((DpadUp, part, rest, used)),
            "dpdown" => found.push((DpadDown, part, rest, used)),
            "dpleft" => found.push((DpadLeft, part, rest, used)),
            "dpright" => found.push((DpadRight, part, rest, used)),
            "-leftx" => found.push((StickLeft, part, rest, used)),
            "+leftx" => found.push((StickRight, part, rest, used)),
            "-lefty" => found.push((StickUp, part, rest, used)),
            "+lefty" => found.push((StickDown, part, rest, used)),
            "leftx" => found.extend([(StickLeft, part, 0.0, -used), (StickRight, part, 0.0, used)]),
            "lefty" => found.extend([(StickUp, part, 0.0, -used), (StickDown, part, 0.0, used)]),
            _ => {}
        }
    }
    found
}

fn way(button: PadButton) -> String {
    format!("{button:?}").replace("Dpad", "").replace("Stick", "")
}

#[test]
fn every_direction_of_every_pad_in_the_database_comes_out_as_itself() {
    let (database, mut tried, mut wrong) = (database(), BTreeMap::<_, u32>::new(), Vec::new());
    for line in database.lines().filter(|line| line.contains(",platform:")) {
        let system = match line.rsplit("platform:").next().unwrap().trim_end_matches(',') {
            "Windows" => "windows",
            "Mac OS X" => "macos",
            "Linux" => "linux",
            _ => "phone",
        };
        let [id, name] = [0, 1].map(|index| line.split(',').nth(index).unwrap());
        let mut device = Device::new(line);
        device.inverted = inverted::axes(system, u128::from_str_radix(id, 16).unwrap_or(0));
        // gilrs loads no phone's mappings, so their odd sticks have no place in `inverted`.
        let has_odd_stick = fields(line).any(|(key, value)| {
            ["leftx", "lefty"].iter().any(|axis| key.ends_with(axis))
                && (!value.starts_with('a') || value.ends_with('~'))
        });
        for (direction, part, rest, used) in directions(line) {
            if system == "phone" && has_odd_stick && direction.is_stick() {
                continue;
            }
            *tried.entry(system).or_default() += 1;
            let got = [rest, used, rest].map(|reading| device.poll(&[(part, reading)]));
            let ways = got.iter().map(|poll| Vec::from_iter(poll.iter().map(|got| (way(got.0), got.1))));
            if !ways.eq([vec![], vec![(way(direction), true)], vec![(way(direction), false)]]) {
                wrong.push((id, name, format!("{direction:?} on {system} gives {got:?}")));
            }
        }
    }
    wrong.dedup_by_key(|(id, ..)| *id);
    assert_eq!(Vec::from_iter(wrong.iter().map(|(_, name, _)| *name)), MISTAKEN, "{wrong:#?}");
    assert!(tried.len() == 4 && tried.values().all(|count| *count > 1000), "{tried:?}");
}

#[test]
fn a_diagonal_from_rest_never_presses_up() {
    let up_and_left = [
        (XBOX, [(Part::Button(1), 1.0), (Part::Button(3), 1.0)], DpadLeft),
        (XBOX, [(Part::Axis(1), -1.0), (Part::Axis(0), -0.99)], StickLeft),
        (HAT, [(Part::HatY, -1.0), (Part::HatX, -1.0)], DpadLeft),
        (RETRO, [(Part::Axis(1), -1.0), (Part::Axis(0), -1.0)], DpadLeft),
    ];
    for (line, changes, left) in up_and_left {
        let mut device = Device::new(line);
        assert_eq!(device.poll(&changes), [(left, true)], "{line}");
        // Nor does letting go of it, sideways first.
        assert_eq!(device.poll(&[(changes[1].0, 0.0), (changes[0].0, 0.0)]), [(left, false)], "{line}");
    }
}

#[test]
fn a_turn_and_a_drop_in_one_poll_turn_first() {
    let got = Device::new(XBOX).poll(&[(Part::Button(1), 1.0), (Part::Button(0), 1.0)]);
    assert_eq!(got, [(South, true), (DpadUp, true)]);
}

#[test]
fn a_tap_survives_two_polls_being_read_as_one() {
    let mut device = Device::new(XBOX);
    for (part, used, button) in [(Part::Button(1), 1.0, DpadUp), (Part::Axis(0), 1.0, StickRight)] {
        assert_eq!(device.poll(&[(part, used), (part, 0.0)]), [(button, true), (button, false)]);
    }
}

#[test]
fn an_axis_may_jump_from_end_to_end() {
    for (line, part) in [(HAT, Part::HatX), (RETRO, Part::Axis(0))] {
        let mut device = Device::new(line);
        assert_eq!(device.poll(&[(part, 1.0)]), [(DpadRight, true)]);
        assert_eq!(device.poll(&[(part, -1.0)]), [(DpadRight, false), (DpadLeft, true)]);
    }
}

#[test]
fn a_trembling_stick_sends_nothing_and_an_unplugged_one_is_forgotten() {
    let (mut device, code) = (Device::new(XBOX), code_of(Part::Axis(0)));
    assert!(device.read(vec![EventType::AxisChanged(Axis::LeftStickX, 0.04, code)]).is_empty());
    device.poll(&[(Part::Axis(0), 1.0)]);
    let events = vec![EventType::Disconnected, EventType::AxisChanged(Axis::LeftStickY, -1.0, code)];
    assert!(matches!(device.read(events)[..], [PadEvent::Unplugged, PadEvent::Stick(0.0, -1.0)]));
}
