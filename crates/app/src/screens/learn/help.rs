//! How to play.

use bullion_engine::{Look, Rules};
use bullion_text::t;
use egui::{Align2, Rect, vec2};

use super::tutorial::{boxes_tutorial, squares_tutorial};
use crate::input::{Control, Controls, Device, Devices};
use crate::names;
use crate::platform::{AtExit, Pending, Platform};
use crate::practice::tilings::{Recipe, recipes};
use crate::profile::Library;
use crate::screens::common::{back_button, pager};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{DIM, GOLD, IVORY, Page, body};

const GALLERY_COLUMNS: usize = 6;
const GALLERY_ROWS: usize = 3;

#[derive(Default)]
pub struct Help {
    tab: usize,
    gallery: Option<Gallery>,
}

struct Gallery {
    rules: Rules,
    search: Pending<(Vec<Recipe>, bool)>,
    recipes: Vec<Recipe>,
    is_complete: bool,
    page: usize,
}

impl Gallery {
    fn of(rules: &Rules, host: &dyn Platform) -> Self {
        let searched = rules.clone();
        let search = host.worker(AtExit::Abandon).run(move || recipes(&searched));
        Self { rules: rules.clone(), search, recipes: Vec::new(), is_complete: false, page: 0 }
    }
}

impl Screen for Help {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(&t!("help"), vec2(720.0, 680.0), |page| {
            let tabs =
                ["rules-squares.title", "gallery", "rules-boxes.title", "rules-modern.title", "controls"];
            page.tabs(&t!("help-topic"), &mut self.tab, &tabs.map(|id| t!(id)));
            let (mut go, top) = (Go::Stay, page.ui.cursor().top());
            match self.tab {
                0 => squares(page),
                1 => self.show_gallery(page, &cx.profile.library, cx.host),
                2 => boxes(page),
                3 => modern(page),
                _ => controls(page, &cx.profile.settings.controls, cx.devices),
            }
            page.space((top + 470.0 - page.ui.cursor().top()).max(6.0));
            let has_tutorial = matches!(self.tab, 0 | 2);
            page.row(1 + usize::from(has_tutorial), |page| {
                if has_tutorial && page.button(&t!("tutorial.try")) {
                    go =
                        if self.tab == 0 { squares_tutorial(cx.profile) } else { boxes_tutorial(cx.profile) };
                }
                back_button(page, &mut go);
            });
            go
        })
    }
}

impl Help {
    fn show_gallery(&mut self, page: &mut Page<'_>, library: &Library, host: &dyn Platform) {
        let sets: Vec<&Rules> = library
            .sets
            .iter()
            .map(|entry| &entry.rules)
            .filter(|rules| !rules.fuse_rules().is_empty())
            .collect();
        let gallery = self.gallery.get_or_insert_with(|| Gallery::of(sets[0], host));
        let mut index = sets.iter().position(|rules| rules.name() == gallery.rules.name()).unwrap_or(0);
        if page.cycle(&t!("rule-set"), &names::rules_title(&gallery.rules), &mut index, sets.len()) {
            *gallery = Gallery::of(sets[index], host);
        }
        if let Some(found) = gallery.search.take() {
            (gallery.recipes, gallery.is_complete) = found;
        } else if gallery.search.is_awaited() {
            return;
        }
        let shown = pager(page, &mut gallery.page, gallery.recipes.len(), GALLERY_COLUMNS * GALLERY_ROWS);
        let id = if gallery.is_complete { "gallery.all" } else { "gallery.some" };
        page.note(&t!(id, count = gallery.recipes.len()));
        for row in gallery.recipes[shown].chunks(GALLERY_COLUMNS) {
            let strip = page.strip(118.0);
            let pitch = strip.width() / GALLERY_COLUMNS as f32;
            for (column, recipe) in row.iter().enumerate() {
                let slot =
                    Rect::from_min_size(strip.min + vec2(pitch * column as f32, 0.0), vec2(pitch, 96.0));
                page.picture(slot.shrink(4.0), |canvas, area| {
                    canvas.pieces(&gallery.rules, &recipe.pieces, area)
                });
                let rule = &gallery.rules.fuse_rules()[recipe.rule];
                let caption = format!("{} +{}", names::block_title(&rule.name), rule.value);
                page.write(
                    slot.center_bottom(),
                    Align2::CENTER_TOP,
                    &caption,
                    body(12.0),
                    if rule.look == Look::Gold { GOLD } else { DIM },
                    pitch,
                );
            }
        }
    }
}

/// Blocks side by side, each over its name and value.
fn blocks(page: &mut Page<'_>, rules: &Rules, shown: &[usize]) {
    let strip = page.strip(190.0);
    let pitch = (strip.width() / shown.len() as f32).min(220.0);
    for (index, &rule) in shown.iter().enumerate() {
        let centre = strip.center() + vec2((index as f32 - (shown.len() as f32 - 1.0) / 2.0) * pitch, -12.0);
        let (block, kind) = (&rules.fuse_rules()[rule], rules.dealt()[index]);
        let slot = Rect::from_center_size(
            centre,
            vec2(block.width as f32, block.height as f32) * (pitch / 5.4).min(36.0),
        );
        page.picture(slot, |canvas, area| canvas.block(rules, rule, kind, area));
        let caption = t!("help-block", block = names::block_title(&block.name), points = block.value);
        page.write(centre + vec2(0.0, 88.0), Align2::CENTER_CENTER, &caption, body(14.0), GOLD, pitch);
    }
}

fn squares(page: &mut Page<'_>) {
    blocks(page, &Rules::all_built_in()[0], &[0, 1]);
    page.paragraph(&t!("help-squares-fuse"));
    page.paragraph(&t!("help-squares-score"));
    page.paragraph(&t!("help-squares-cut"));
    page.paragraph(&t!("help-squares-speed"));
    page.note(&t!("help-squares-credit"));
}

fn boxes(page: &mut Page<'_>) {
    blocks(page, &Rules::all_built_in()[1], &[8, 9, 4, 1]);
    page.paragraph(&t!("help-boxes-fuse"));
    page.paragraph(&t!("help-boxes-combo"));
    page.paragraph(&t!("help-boxes-squish"));
    page.note(&t!("help-boxes-credit"));
}

fn modern(page: &mut Page<'_>) {
    page.space(10.0);
    page.paragraph(&t!("help-modern-rules"));
    let table: [[&str; 6]; 5] = [
        [&t!("help-table-rows"), "0", "1", "2", "3", "4"],
        [&t!("help-table-plain"), "", "100", "300", "500", "800"],
        [&t!("help-table-mini"), "100", "200", "400", "1,600", ""],
        [&t!("help-table-spin"), "400", "800", "1,200", "1,600", ""],
        [&t!("help-table-perfect"), "", "+800", "+1,200", "+1,800", "+2,000"],
    ];
    for (row, cells) in table.iter().enumerate() {
        let strip = page.strip(30.0).shrink2(vec2(40.0, 0.0));
        page.write(strip.left_center(), Align2::LEFT_CENTER, cells[0], body(15.0), GOLD, strip.width() * 0.3);
        for (column, cell) in cells.iter().enumerate().skip(1) {
            let at = strip.lerp_inside(vec2(0.3 + 0.14 * column as f32, 0.5));
            page.write(
                at,
                Align2::RIGHT_CENTER,
                cell,
                body(15.0),
                if row == 0 { GOLD } else { IVORY },
                strip.width() * 0.14,
            );
        }
        page.announce(strip, &cells.join(" "));
    }
    page.space(14.0);
    page.paragraph(&t!("help-modern-spin"));
    page.paragraph(&t!("help-modern-chains"));
}

fn controls(page: &mut Page<'_>, controls: &Controls, devices: &Devices) {
    for control in Control::all() {
        let strip = page.strip(22.5).shrink2(vec2(14.0, 0.0));
        let id = match control {
            Control::Drop => "help-control-drop",
            _ if control.is_for_practice() => "help-control-practice",
            _ if control.is_for_versus() => "help-control-versus",
            _ => "help-control",
        };
        let (keys, buttons) = (
            devices.labels(control, Device::Keyboard, controls).join(",  "),
            devices.labels(control, Device::Pad(0), controls).join(",  "),
        );
        let columns = [
            (0.0, t!(id, control = control.label()), IVORY),
            (0.40, keys.clone(), GOLD),
            (0.72, buttons, DIM),
        ];
        for (along, text, colour) in columns {
            page.write(
                strip.lerp_inside(vec2(along, 0.5)),
                Align2::LEFT_CENTER,
                &text,
                body(15.0),
                colour,
                strip.width() * 0.31,
            );
        }
        page.announce(strip, &format!("{}: {keys}", control.label()));
    }
}
