//! A challenge to beat a bot.

use std::sync::Arc;

use bullion_bot::Level;
use bullion_engine::MatchSetup;
use bullion_engine::challenge::Challenge;
use bullion_render::Scene;
use bullion_text::t;

use super::{has_next, medal_terms, open_next, scene_of};
use crate::challenges::file_stem;
use crate::input::{Control, Device};
use crate::names;
use crate::profile::games::{GameFile, Progress};
use crate::profile::records::Record;
use crate::profile::replays::Recording;
use crate::screens::game::{Activity, Choice, GameScreen, Phase, Standings, View, match_decor};
use crate::screens::screen::{Context, Go};
use crate::screens::solo::watch;
use crate::screens::wonders::Wonders;
use crate::session::{Autosave, BotDriver, Decor, LocalSession, Session, Stage, Start};
use crate::ui::{Icon, Page, Sheet};

type Round = Stage<LocalSession>;

struct Duel {
    challenge: Arc<Challenge>,
    setup: MatchSetup,
    medals: u8,
}

pub fn open(setup: MatchSetup, cx: &Context<'_>) -> Go {
    let Some(challenge) = setup.challenge.clone() else { return Go::Stay };
    let duel = Duel { challenge, setup, medals: 0 };
    let round = duel.new_round(cx);
    GameScreen::open(duel, round)
}

impl Duel {
    fn new_round(&self, cx: &Context<'_>) -> Round {
        let mut session = LocalSession::of_match(
            self.setup.clone(),
            vec![t!("duel-you"), names::challenge_title(&self.challenge)],
        );
        let (level, seed) =
            (Level::new(self.challenge.goal.bot).unwrap_or(Level::BEST), self.setup.players()[0].seed);
        session.seat_bot(1, BotDriver::built_in(level, 1, seed, cx.host));
        let mut round = Stage::new(session, &[Some(Device::Any), None], Start::AfterCountdown);
        let name = cx.host.dated_name(&format!("{}_duel", file_stem(&self.challenge.name)));
        round.autosave = Some(Autosave::new(GameFile::of_match(name), cx.now));
        round
    }

    fn restart(&mut self, round: &mut Round, cx: &mut Context<'_>) {
        round.close(Progress::Over(None), &mut cx.profile.store);
        self.medals = 0;
        *round = self.new_round(cx);
    }

    fn show_pause(&mut self, page: &mut Page<'_>, round: &mut Round, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("paused"), 440.0).without_back(), |page| {
            page.medal_row(cx.profile.records.medals(&self.challenge.name), &medal_terms(&self.challenge));
            if page.button_with(Icon::Play, &t!("resume")) | page.back() {
                round.resume(cx.now);
            }
            let restarts = page.button_with(Icon::Restart, &t!("restart"));
            if page.confirm(restarts, round.game().pieces() > 0, "ask-restart") {
                self.restart(round, cx);
            }
            if page.button_with(Icon::Back, &t!("leave")) { Go::Back } else { Go::Stay }
        })
    }

    fn show_result(
        &mut self,
        page: &mut Page<'_>,
        mut view: View<'_, LocalSession>,
        cx: &mut Context<'_>,
    ) -> Go {
        let wins = [0, 1].map(|seat| u32::from(view.stage.session.boards().has_won(seat)));
        let goes_on = self.medals > 0 && has_next(&self.challenge);
        let standings = Standings {
            wins: &wins,
            first_to: 1,
            is_match_won: wins.contains(&1),
            doubt: None,
            next: (
                if goes_on { t!("next-challenge") } else { t!("rematch") },
                t!("duel-medals", count = self.medals),
            ),
            leave: t!("leave"),
        };
        match standings.show(page, &mut view, cx) {
            Some(Choice::Again) if goes_on => return open_next(&self.challenge, cx),
            Some(Choice::Again) => self.restart(view.stage, cx),
            Some(Choice::Watch) => return view.stage.session.recording().map_or(Go::Stay, watch),
            Some(Choice::Look(scene)) => return Wonders::open(scene, None),
            Some(Choice::Leave) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }
}

impl Activity for Duel {
    type Session = LocalSession;

    fn scene(&self) -> Option<Scene> {
        scene_of(&self.challenge)
    }

    fn decor(&mut self, round: &Round, cx: &Context<'_>) -> Decor {
        match_decor(round, &[0, 0], cx)
    }

    fn show(&mut self, view: View<'_, LocalSession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        match view.phase {
            Phase::Playing => Go::Stay,
            Phase::Paused => self.show_pause(page, view.stage, cx),
            Phase::Over => self.show_result(page, view, cx),
        }
    }

    fn ended(&mut self, round: &Round, cx: &mut Context<'_>) -> Option<Record> {
        let Recording::Match(replay) = round.session.recording()? else { return None };
        let record =
            Record::of_duel(&round.autosave.as_ref()?.file.name, &replay, cx.host.date().timestamp())?;
        self.medals = record.medals;
        cx.profile.add_record(record.clone());
        Some(record)
    }

    fn control(&mut self, control: Control, _: Phase, round: &mut Round, cx: &mut Context<'_>) -> Go {
        if control == Control::Restart {
            self.restart(round, cx);
        }
        Go::Stay
    }
}
