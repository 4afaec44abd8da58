//! The choice of a scene, and how far a wonder has come.

use bullion_text::t;
use egui::Align2;

use crate::names;
use crate::profile::Profile;
use crate::profile::wonders::{SceneChoice, Site};
use crate::ui::{DIM, IVORY, Page, Pen};

/// A stepper through the scenes that are open. The backdrop follows it.
pub fn choose_scene(page: &mut Page<'_>, profile: &mut Profile) {
    let (balance, settings) = (profile.bank.balance(), profile.settings.wonders);
    let label = |choice: SceneChoice| choice.0.map_or(t!("backdrop.turns"), names::scene_title);
    let options: Vec<_> = SceneChoice::all()
        .filter(|choice| choice.0.is_none_or(|scene| balance.is_open(scene, settings)))
        .map(|choice| (choice, label(choice)))
        .collect();
    page.choice(&t!("backdrop"), &mut profile.settings.wonders.scene, &options);
    page.hint(&t!("backdrop.hint"));
}

/// A bar, over words at its left and its right. What lies past `earlier` is new.
pub fn site_bar(page: &mut Page<'_>, site: Site, earlier: f32, [left, right]: [&str; 2]) {
    let strip = page.strip(36.0);
    let (bar, words) = strip.split_top_bottom_at_y(strip.top() + 10.0);

    page.progress_bar(bar, earlier, site.share());
    let taken = page.write_line(
        words.with_min_x(words.center().x),
        Align2::RIGHT_CENTER,
        right,
        Pen::body(13.5, DIM),
    );
    page.write_line(words.with_max_x(taken.left() - 8.0), Align2::LEFT_CENTER, left, Pen::body(14.0, IVORY));
    page.announce(strip, &format!("{left} {right}"));
}
