//! Turns a [`Choice`] into timed inputs: first a route, then the calmest timing of it that works.

mod route;
#[cfg(test)]
mod tests;
mod trial;

use bullion_engine::{Action, Game, Input, Millis};

use crate::Choice;
use route::RouteStep;
use trial::Trial;

/// The inputs that lock the falling piece as chosen, or `None` if none can.
///
/// They are in time order from [`Game::time`], leave no key down, and end at the lock. That comes about
/// `pace` milliseconds from now, or sooner where gravity or the lock delay does not leave so long.
pub fn steer(game: &Game, choice: &Choice, pace: Millis) -> Option<Vec<Input>> {
    let (mut start, mut releases) = (Trial::new(game), Vec::new());
    for &action in Action::ALL.iter().filter(|action| game.is_down(**action)) {
        start.apply(Input::release(game.time(), action), &mut |input| releases.push(input));
    }
    let mut held = start.clone();
    if choice.hold {
        held.tap(Action::Hold, &mut drop);
    }
    let is_other_kind = held.piece().is_some_and(|piece| piece.kind != choice.piece.kind);
    if is_other_kind || (choice.hold && !game.can_hold()) {
        return None;
    }
    let hold = choice.hold.then_some(RouteStep::Tap(Action::Hold));
    let route: Vec<RouteStep> = hold.into_iter().chain(route::find(&held, choice)?).collect();
    let inputs = timings(&route, pace).find_map(|timing| play(start.clone(), &route, &timing, choice))?;
    Some([releases, inputs].concat())
}

/// Delays from now for each step and then the hard drop, from the calmest to all at once.
fn timings(route: &[RouteStep], pace: Millis) -> impl Iterator<Item = Vec<Millis>> {
    let evenly = |steps: usize, span: Millis| {
        (1..=steps as u64).map(move |step| (u64::from(span) * step / steps as u64) as Millis)
    };
    // In a hurry, the piece is lined up early, waits as it falls, and is tucked in at one instant.
    let lining_up = route.iter().take_while(|step| !step.descends()).count();
    let hurried = move |span, tuck_at| {
        evenly(lining_up, span).chain(route[lining_up..].iter().map(|_| tuck_at)).chain([pace]).collect()
    };
    let tuck_times = [pace, pace - pace / 4, pace / 2, pace / 4, pace / 8, 0];
    std::iter::once(evenly(route.len() + 1, pace).collect())
        .chain(tuck_times.into_iter().flat_map(move |at| [at / 2, at / 8, 0].map(|span| hurried(span, at))))
        .chain([vec![0; route.len() + 1]])
}

/// The inputs of a route with this timing, if they make the choice.
fn play(mut trial: Trial, route: &[RouteStep], timing: &[Millis], choice: &Choice) -> Option<Vec<Input>> {
    let (start, mut inputs) = (trial.game.time(), Vec::new());
    let record = &mut |input| inputs.push(input);
    for (index, delay) in timing.iter().enumerate() {
        trial.advance(start.saturating_add(*delay));
        let Some(piece) = trial.piece() else { break };
        match route.get(index) {
            Some(&RouteStep::Tap(action)) => trial.tap(action, record),
            // Gravity has done the work.
            Some(&(RouteStep::SoftDropTo(row) | RouteStep::FallTo(row))) if piece.y <= row => {}
            Some(RouteStep::SoftDropTo(_)) => trial.tap(Action::SoftDrop, record),
            Some(RouteStep::FallTo(_)) => trial.fall(),
            None => trial.hard_drop(record),
        }
    }
    let lock = trial.lock.filter(|_| trial.has_locked_as(choice))?;
    if inputs.last().is_none_or(|last| last.at < lock.at) {
        // The piece locks by itself. An idle release carries whoever plays the inputs on to that instant.
        inputs.push(Input::release(lock.at, Action::HardDrop));
    }
    Some(inputs)
}
