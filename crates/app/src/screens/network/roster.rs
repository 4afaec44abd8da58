//! Who is in a room.

use bullion_net::{Lobby, Member};
use bullion_text::t;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};

use crate::ui::{ALARM, DIM, GOLD, IVORY, Page, Pen};

/// Beyond this, a loss or two can stop the clock for a moment.
const SLOW_PING: u32 = 400;

pub fn show(page: &mut Page<'_>, lobby: &Lobby) {
    let seats = lobby.terms.seats;
    // Free seats share a row.
    let rows = if lobby.terms.bots.is_some() { seats } else { seats.min(lobby.members.len() + 1) }
        .max(lobby.members.len());
    for place in 0..rows {
        let row = page.strip(30.0);
        page.ui.painter().rect_filled(row, 4.0, Color32::from_white_alpha(if place < seats { 7 } else { 2 }));
        match (lobby.members.get(place), lobby.terms.bots) {
            (Some(member), _) => show_member(page, row, member, place < seats),
            (None, Some(level)) => {
                mark(page, row.left_center() + vec2(17.0, 0.0), true, DIM);
                write_name(page, row, &bullion_net::bot_name(place, level), DIM);
            }
            (None, None) => _ = write_name(page, row, &t!("free-seat", count = seats - place), DIM),
        }
    }
}

/// What the next match is waiting for.
pub fn outlook(lobby: &Lobby) -> String {
    let seated = &lobby.members[..lobby.members.len().min(lobby.terms.seats)];
    let awaited: Vec<&str> =
        seated.iter().filter(|member| !member.is_ready).map(|member| member.name.as_str()).collect();
    if lobby.is_playing {
        t!("outlook-playing")
    } else if !seated.iter().any(|member| member.is_me) {
        t!("outlook-watching")
    } else if seated.len() < 2 && lobby.terms.bots.is_none() {
        t!("outlook-alone")
    } else if lobby.me().is_some_and(|me| me.is_ready) && !awaited.is_empty() {
        t!("outlook-waiting", names = awaited.join(", "))
    } else {
        t!("outlook-ready")
    }
}

fn show_member(page: &mut Page<'_>, row: Rect, member: &Member, is_seated: bool) {
    if is_seated {
        mark(page, row.left_center() + vec2(17.0, 0.0), member.is_ready, GOLD);
    }
    let name = write_name(page, row, &member.name, if member.is_me { GOLD } else { IVORY });
    let remarks = [
        member.leads.then(|| t!("member-leads")),
        (!is_seated).then(|| t!("member-watches")),
        (member.wins > 0).then(|| t!("count-wins", count = member.wins)),
    ];
    let remarks = remarks.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let middle = row.with_min_x(name.right() + 9.0).with_max_x(row.right() - 84.0);
    page.write_line(middle, Align2::LEFT_CENTER, &remarks, Pen::body(12.5, DIM));
    let (ping, colour) = match member.ping {
        _ if member.is_me => (t!("member-you"), DIM),
        _ if member.is_silent => (t!("member-silent"), ALARM),
        Some(ping) => (t!("milliseconds", number = ping), if ping > SLOW_PING { ALARM } else { DIM }),
        None => (t!("member-indirect"), DIM),
    };
    let end = row.with_min_x(middle.right()).with_max_x(row.right() - 10.0);
    page.write_line(end, Align2::RIGHT_CENTER, &ping, Pen::body(13.0, colour));
    let readiness = if member.is_ready { t!("ready") } else { t!("not-ready") };
    page.announce(row, &format!("{}, {readiness}, {ping} {remarks}", member.name));
}

fn write_name(page: &Page<'_>, row: Rect, name: &str, colour: Color32) -> Rect {
    let room = row.with_min_x(row.left() + 34.0).with_max_x(row.left() + row.width() * 0.52);
    page.write_line(room, Align2::LEFT_CENTER, name, Pen::body(15.0, colour))
}

/// A ring, or a coin with a tick.
fn mark(page: &Page<'_>, centre: Pos2, is_ready: bool, colour: Color32) {
    let painter = page.ui.painter();
    if is_ready {
        painter.circle_filled(centre, 8.0, colour);
        let tick = [(-3.8, 0.2), (-1.0, 3.0), (4.0, -3.0)].map(|(x, y)| centre + vec2(x, y));
        painter.add(Shape::line(tick.into(), Stroke::new(2.0, Color32::BLACK)));
    } else {
        painter.circle_stroke(centre, 7.0, (1.2, DIM));
    }
}
