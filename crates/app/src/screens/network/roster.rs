//! Who is in a room.

use bullion_engine::SeatOptions;
use bullion_net::{Lobby, Member, Route, Score};
use bullion_text::t;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};

use crate::names;
use crate::screens::common::team_colour;
use crate::ui::{ALARM, DIM, GOLD, IVORY, Page, Pen};

/// Beyond this, a loss or two can stop the clock for a moment.
const SLOW_PING: u32 = 400;
/// The share of a row that says how the link runs.
const LINK: f32 = 0.3;

/// One line of the roster.
struct Row {
    name: String,
    colour: Color32,
    /// None for someone with no seat.
    is_ready: Option<bool>,
    options: SeatOptions,
    remarks: Vec<String>,
    /// How the link runs, its round trip, and whether it is poor.
    link: (String, String, bool),
}

pub fn show(page: &mut Page<'_>, lobby: &Lobby) {
    let (seated, watching): (Vec<&Member>, Vec<&Member>) =
        lobby.members.iter().partition(|member| member.is_seated);
    seated.iter().for_each(|member| member_row(member, lobby).show(page));
    for bot in &lobby.bots {
        let remarks = wins(bot.score, lobby).into_iter().collect();
        let link = Default::default();
        Row {
            name: bot.name.clone(),
            colour: DIM,
            is_ready: Some(true),
            options: bot.options,
            remarks,
            link,
        }
        .show(page);
    }
    let free = lobby.terms.seats - seated.len() - lobby.bots.len();
    if free > 0 {
        let (name, options) = (t!("free-seat", count = free), SeatOptions::default());
        Row { name, colour: DIM, is_ready: None, options, remarks: Vec::new(), link: Default::default() }
            .show(page);
    }
    watching.iter().for_each(|member| member_row(member, lobby).show(page));
}

/// What the next round is waiting for.
pub fn outlook(lobby: &Lobby) -> String {
    let seated = || lobby.members.iter().filter(|member| member.is_seated);
    let awaited: Vec<&str> =
        seated().filter(|member| !member.is_ready).map(|member| member.name.as_str()).collect();
    match lobby.me() {
        _ if lobby.is_playing => t!("outlook-playing"),
        None => t!("outlook-unlisted"),
        Some(me) if me.sits_out => t!("outlook-sitting-out"),
        Some(me) if !me.is_seated => t!("outlook-watching"),
        _ if seated().count() + lobby.bots.len() < 2 => t!("outlook-alone"),
        Some(me) if me.is_ready && !awaited.is_empty() => t!("outlook-waiting", names = awaited.join(", ")),
        Some(me) if !me.is_ready && awaited.len() == 1 => t!("outlook-you"),
        _ => t!("outlook-ready"),
    }
}

/// Whether someone holds up a round that has enough players with this one and those who are ready.
pub fn could_start_without_some(lobby: &Lobby) -> bool {
    let willing = || lobby.members.iter().filter(|member| !member.sits_out);
    let ready = willing().filter(|member| member.is_ready || member.is_me).count();
    let is_held_up = willing().any(|member| member.is_seated && !member.is_ready && !member.is_me);
    is_held_up && ready >= if lobby.terms.bots.is_some() { 1 } else { 2 }
}

pub fn is_one_team(lobby: &Lobby) -> bool {
    let seated = lobby.members.iter().filter(|member| member.is_seated).map(|member| member.options.team);
    let teams: Vec<Option<u8>> = seated.chain(lobby.bots.iter().map(|bot| bot.options.team)).collect();
    teams.len() > 1 && teams.iter().all(|team| team.is_some() && *team == teams[0])
}

/// Says who would be cut off if this player left.
pub fn dependants(lobby: &Lobby) -> Option<String> {
    let members = lobby.members.iter().filter(|member| member.depends_on_me);
    let names: Vec<&str> = members.map(|member| member.name.as_str()).collect();
    (!names.is_empty()).then(|| t!("only-link", names = names.join(", ")))
}

/// The rounds of a match that is under way, or else the matches won.
fn wins(score: Score, lobby: &Lobby) -> Option<String> {
    let first_to = u32::from(lobby.terms.first_to);
    let best = lobby.tally.iter().map(|entry| entry.1.rounds_in_match).max().unwrap_or(0);
    if (1..first_to).contains(&best) {
        Some(t!("member-rounds", wins = score.rounds_in_match, rounds = first_to))
    } else {
        (score.matches > 0).then(|| t!("count-wins", count = score.matches))
    }
}

fn member_row(member: &Member, lobby: &Lobby) -> Row {
    let remarks = [
        member.leads.then(|| t!("member-leads")),
        (!member.is_seated)
            .then(|| if member.sits_out { t!("member-sits-out") } else { t!("member-watches") }),
        wins(member.score, lobby),
    ];
    let route = match member.route {
        None => t!("member-you"),
        _ if member.is_silent => t!("member-silent"),
        Some(Route::LocalNetwork) => t!("route-local"),
        Some(Route::Direct) => t!("route-direct"),
        Some(Route::Relay) => t!("route-relay"),
        Some(_) => t!("route-through-member"),
    };
    let ping = member.ping.filter(|_| !member.is_silent);
    let is_poor = member.is_silent || ping.is_some_and(|ping| ping > SLOW_PING);
    Row {
        name: member.name.clone(),
        colour: if member.is_me { GOLD } else { IVORY },
        is_ready: member.is_seated.then_some(member.is_ready),
        options: member.options,
        remarks: remarks.into_iter().flatten().collect(),
        link: (route, ping.map(|ping| t!("milliseconds", number = ping)).unwrap_or_default(), is_poor),
    }
}

impl Row {
    fn show(self, page: &mut Page<'_>) {
        let remarks = Vec::from_iter(names::seat_options(self.options).chain(self.remarks)).join(" · ");
        let (route, ping, is_poor) = self.link;
        let (remarks_pen, link_pen) =
            (Pen::body(12.0, DIM), Pen::body(12.5, if is_poor { ALARM } else { DIM }));
        let width = page.width() * if route.is_empty() { 1.0 } else { 1.0 - LINK } - 40.0;
        let height =
            |text: &str, pen| if text.is_empty() { 0.0 } else { page.layout(text, pen, width).size().y };
        let name_pen = Pen::body(15.0, self.colour);
        let words_height = height(&self.name, name_pen) + height(&remarks, remarks_pen);
        let row = page.strip((words_height + 4.0).max(if ping.is_empty() { 28.0 } else { 38.0 }));
        let painter = page.ui.painter();
        painter.rect_filled(row, 4.0, Color32::from_white_alpha(if self.is_ready.is_some() { 7 } else { 2 }));
        if let Some(team) = self.options.team {
            painter.rect_filled(row.with_max_x(row.left() + 4.0), 2.0, team_colour(team));
        }
        if let Some(is_ready) = self.is_ready {
            mark(
                page,
                row.left_center() + vec2(19.0, 0.0),
                is_ready,
                if self.colour == DIM { DIM } else { GOLD },
            );
        }
        let words =
            Align2::LEFT_CENTER.anchor_size(row.left_center() + vec2(36.0, 0.0), vec2(width, words_height));
        page.write(words, Align2::LEFT_TOP, &self.name, name_pen);
        page.write(words, Align2::LEFT_BOTTOM, &remarks, remarks_pen);
        let end = Rect::from_x_y_ranges(words.right() + 4.0..=row.right() - 10.0, row.y_range());
        let (above, below) = end.split_top_bottom_at_fraction(if ping.is_empty() { 1.0 } else { 0.5 });
        for (room, text) in [(above, &route), (below, &ping)].into_iter().filter(|line| !line.1.is_empty()) {
            page.write_line(room, Align2::RIGHT_CENTER, text, link_pen);
        }
        let readiness = self.is_ready.map(|is_ready| if is_ready { t!("ready") } else { t!("not-ready") });
        page.announce(row, &[self.name, readiness.unwrap_or_default(), route, ping, remarks].join(" "));
    }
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
