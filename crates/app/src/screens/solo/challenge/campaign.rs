//! The campaign's map: a chapter at a time, beside its wonder. Everything on it is open.

use bullion_engine::Rules;
use bullion_engine::challenge::{Challenge, MOST_MEDALS};
use bullion_text::t;
use egui::Align2;

use super::{medal_terms, open};
use crate::challenges::{Place, campaign};
use crate::names;
use crate::profile::Profile;
use crate::profile::records::Records;
use crate::profile::wonders::Backdrop;
use crate::screens::common::Vignette;
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{DIM, GOLD, IVORY, Icon, Page, Pen, Sheet, Stop};

const WIDTH: f32 = 620.0;

#[derive(Default)]
pub struct Campaign {
    place: Place,
    /// How many records there were when the player last chose. Any since then move the map on.
    records_seen: Option<usize>,
    picture: Option<(Place, Option<Vignette>)>,
}

fn won_in(challenges: &[Challenge], records: &Records) -> usize {
    challenges.iter().map(|challenge| usize::from(records.medals(&challenge.name))).sum()
}

fn most_in(challenges: &[Challenge]) -> usize {
    challenges.len() * usize::from(MOST_MEDALS)
}

impl Campaign {
    /// Those that are won, and all that there are.
    pub fn medals(records: &Records) -> (usize, usize) {
        let chapters = || campaign().iter().map(|chapter| &chapter.challenges[..]);
        (chapters().map(|chapter| won_in(chapter, records)).sum(), chapters().map(most_in).sum())
    }

    /// Goes to the challenge after the last one that was won, or to the last one that was lost.
    fn follow(&mut self, records: &Records) {
        let unseen = records.all().iter().skip(self.records_seen.replace(records.all().len()).unwrap_or(0));
        let mut played = unseen.rev().filter(|record| record.measure.is_some());
        if let Some((place, medals)) =
            played.find_map(|record| Some((Place::of(&record.category.mode)?, record.medals)))
        {
            self.place = place.next().filter(|_| medals > 0).unwrap_or(place);
        }
    }

    fn show_chapter(&mut self, page: &mut Page<'_>, records: &Records) {
        let share =
            |challenges: &[Challenge]| won_in(challenges, records) as f32 / most_in(challenges) as f32;
        let shares: Vec<f32> = campaign().iter().map(|chapter| share(&chapter.challenges)).collect();
        let (mut number, scene) = (self.place.chapter, self.place.scene());
        page.pager(&t!("chapter"), &names::scene_title(scene), &mut number, &shares);
        if number != self.place.chapter {
            let unwon = campaign()[number]
                .challenges
                .iter()
                .position(|challenge| records.medals(&challenge.name) == 0);
            self.place = Place { chapter: number, step: unwon.unwrap_or(0) };
        }
        let (line, challenges) = (page.strip(26.0), &campaign()[self.place.chapter].challenges);
        let wonder = names::scene_title(self.place.scene());
        let count = t!(
            "campaign.chapter",
            wonder = wonder,
            won = won_in(challenges, records),
            all = most_in(challenges)
        );
        let taken = page.write_line(
            line.with_min_x(line.center().x),
            Align2::RIGHT_CENTER,
            &count,
            Pen::body(13.5, DIM),
        );
        let title = t!(&format!("chapter-{}", self.place.scene().name()));
        page.write_line(
            line.with_max_x(taken.left() - 8.0),
            Align2::LEFT_CENTER,
            &title,
            Pen::display(16.0, GOLD),
        );
        page.announce(line, &format!("{title} {count}"));
    }

    fn show_challenge(&mut self, page: &mut Page<'_>, records: &Records) {
        let challenge = self.place.challenge();
        self.picture.take_if(|(place, _)| *place != self.place);
        let rules = Rules::built_in(&challenge.rules).expect("the campaign has built-in rules");
        let (_, picture) = self.picture.get_or_insert_with(|| (self.place, Vignette::of(challenge, &rules)));
        // An empty board is not shown, but keeps its height so that Play stays under the pointer.
        let (is_wide, has_board) = (page.width() > 480.0, !challenge.board.is_empty());
        page.columns(is_wide.then_some(if has_board { 170.0 } else { 0.0 }), |page, column| match picture {
            _ if column == 1 => {
                page.wrapped(&names::challenge_title(challenge), Pen::display(20.0, IVORY));
                page.wrapped(
                    &format!("{} · {}", names::whole_goal(challenge), names::rules_title(&rules)),
                    Pen::body(15.0, GOLD),
                );
                page.note(&names::challenge_description(challenge));
            }
            Some(picture) if is_wide => {
                let rect = page.strip(132.0);
                if has_board {
                    picture.show(page, rect);
                }
            }
            _ => {}
        });
        page.medal_row(records.medals(&challenge.name), &medal_terms(challenge));
    }
}

impl Screen for Campaign {
    fn enter(&mut self, cx: &mut Context<'_>) {
        self.follow(&cx.profile.records);
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let (screen, records) = (page.screen(), &cx.profile.records);
        let room = screen.with_max_x((screen.width() * 0.54).max(WIDTH + 16.0).min(screen.right()));
        let plays = page.sheet(Sheet::new(t!("campaign"), WIDTH).in_room(room).steady(), |page| {
            self.show_chapter(page, records);
            let stop = |challenge: &Challenge| Stop {
                medals: records.medals(&challenge.name),
                icon: if challenge.goal.bot > 0 {
                    Some(Icon::Swords)
                } else {
                    (!challenge.is_puzzle()).then_some(Icon::Clock)
                },
            };
            let stops: Vec<Stop> = campaign()[self.place.chapter].challenges.iter().map(stop).collect();
            let is_confirmed = page.trail(
                &t!("challenge"),
                &names::challenge_title(self.place.challenge()),
                &mut self.place.step,
                &stops,
            );
            page.start_here();
            page.hint(&t!("campaign.hint"));
            self.show_challenge(page, records);
            page.foot(|page| page.button_with(Icon::Play, &t!("play"))) || is_confirmed
        });
        if plays { open(self.place.challenge(), cx) } else { Go::Stay }
    }

    fn backdrop(&self, profile: &Profile) -> Option<Backdrop> {
        Some(profile.bank.balance().backdrop(self.place.scene(), profile.settings.wonders))
    }
}
