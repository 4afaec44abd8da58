//! What the window and the terminal both say of network play.

use bullion_net::{Door, Line, Reach, Round};
use bullion_render::clock_text;

pub const CUT_OFF: &str =
    "Touch was lost with half of the players or more. They may have had another result.";

/// Who can come in, and what to do if that is not enough.
pub fn reach(door: &Door, is_private: bool) -> String {
    let (port, best) = (door.port, door.addresses.first().map(ToString::to_string).unwrap_or_default());
    let how =
        if is_private { "with the invite".to_owned() } else { format!("with the invite, or at {best}") };
    let remedy = format!(
        "forward UDP port {port} on your router and give its address under Network, Connection; \
         name a relay there; or let a friend open the room."
    );
    match door.reach {
        _ if door.is_provisional => "Asking the router for a way in from outside…".to_owned(),
        Reach::Internet => format!("Friends anywhere can join {how}."),
        Reach::Relay => "Friends anywhere can join with the invite, through the relay.".to_owned(),
        Reach::Ipv6 => {
            format!("Friends with IPv6 can join {how}, if your router lets them in. If not, {remedy}")
        }
        Reach::LocalNetwork => format!(
            "This room cannot be reached from outside. Your own network can join {how}. For others, {remedy}"
        ),
        _ => format!("Only this computer can join {how}."),
    }
}

pub fn mismatch(round: &Round) -> Option<String> {
    round.mismatch.map(|mismatch| {
        let (name, time) = (&round.names[mismatch.seat], clock_text(mismatch.at, 0));
        format!(
            "{name}'s game differs from yours at {time}, so the result does not stand. The replay is kept."
        )
    })
}

pub fn line(line: &Line) -> String {
    line.from.as_ref().map_or_else(|| line.text.clone(), |from| format!("{from}: {}", line.text))
}
