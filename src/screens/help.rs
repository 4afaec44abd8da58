//! How to play.

use bullion_engine::Rules;
use egui::{Align2, Rect, vec2};

use super::parts::{back_button, pager};
use super::tutorial::Tutorial;
use super::{Go, Screen};
use crate::app::Shared;
use crate::input::{Control, Device};
use crate::play::names;
use crate::play::tilings::{Recipe, recipes};
use crate::ui::{DIM, GOLD, IVORY, Page, body};

const TABS: [&str; 5] = ["Squares", "Gallery", "Boxes", "Modern", "Controls"];
const GALLERY_COLUMNS: usize = 6;
const GALLERY_ROWS: usize = 3;

#[derive(Default)]
pub struct Help {
    tab: usize,
    gallery: Option<Gallery>,
}

struct Gallery {
    rules: Rules,
    recipes: Vec<Recipe>,
    is_complete: bool,
    page: usize,
}

impl Gallery {
    fn of(rules: &Rules) -> Self {
        let (recipes, is_complete) = recipes(rules);
        Self { rules: rules.clone(), recipes, is_complete, page: 0 }
    }
}

impl Screen for Help {
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        page.sheet("Help", vec2(720.0, 680.0), |page| {
            page.tabs("Topic", &mut self.tab, &TABS);
            let (mut go, top) = (Go::Stay, page.ui.cursor().top());
            match self.tab {
                0 => squares(page),
                1 => self.show_gallery(page, shared),
                2 => boxes(page),
                3 => modern(page),
                _ => controls(page, shared),
            }
            page.space((top + 470.0 - page.ui.cursor().top()).max(6.0));
            let has_tutorial = matches!(self.tab, 0 | 2);
            page.row(1 + usize::from(has_tutorial), |page| {
                if has_tutorial && page.button("Try the tutorial") {
                    go = Go::push(if self.tab == 0 {
                        Tutorial::squares(shared)
                    } else {
                        Tutorial::boxes(shared)
                    });
                }
                back_button(page, &mut go);
            });
            go
        })
    }
}

impl Help {
    fn show_gallery(&mut self, page: &mut Page<'_>, shared: &Shared) {
        let sets: Vec<&Rules> = shared
            .library
            .sets
            .iter()
            .map(|entry| &entry.rules)
            .filter(|rules| !rules.fuse_rules().is_empty())
            .collect();
        let gallery = self.gallery.get_or_insert_with(|| Gallery::of(sets[0]));
        let mut index = sets.iter().position(|rules| rules.name() == gallery.rules.name()).unwrap_or(0);
        if page.cycle("Rule set", gallery.rules.title(), &mut index, sets.len()) {
            *gallery = Gallery::of(sets[index]);
        }
        let shown = pager(page, &mut gallery.page, gallery.recipes.len(), GALLERY_COLUMNS * GALLERY_ROWS);
        let count = if gallery.is_complete { "All" } else { "The first" };
        page.note(&format!(
            "{count} {} ways to build a block, the most valuable first.",
            gallery.recipes.len()
        ));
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
                let caption = format!("{} +{}", names::capitalised(&rule.name), rule.value);
                page.write(
                    slot.center_bottom(),
                    Align2::CENTER_TOP,
                    &caption,
                    body(12.0),
                    if rule.name == "gold" { GOLD } else { DIM },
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
        let caption = format!("{}: +{} a row", names::capitalised(&block.name), block.value);
        page.write(centre + vec2(0.0, 88.0), Align2::CENTER_CENTER, &caption, body(14.0), GOLD, pitch);
    }
}

fn squares(page: &mut Page<'_>) {
    blocks(page, &Rules::all_built_in()[0], &[0, 1]);
    page.paragraph("Fill a row to clear it. Pack four whole pieces into a 4×4 square and they fuse: into gold if all four are of one kind, and otherwise into silver.");
    page.paragraph("A row scores 1, plus 10 for each gold square that it runs through and 5 for each silver. Four rows at once add 1. So four plain rows make 5, through gold 45, and through two golds 85.");
    page.paragraph("A piece that a clear has cut turns dull and cracked, and can never fuse. A cut square keeps its value.");
    page.paragraph("Every point makes the pieces fall a little faster.");
    page.note("The squares are after The New Tetris, and the kicks after Turbo Fat.");
}

fn boxes(page: &mut Page<'_>) {
    blocks(page, &Rules::all_built_in()[1], &[8, 9, 4, 1]);
    page.paragraph("Whole pieces that fill a 3×3, 3×4 or 3×5 rectangle fuse into a snack box if they share a colour, and into a cake if they do not. Each row of a box scores 5 for every column past two, or 10 for a cake.");
    page.paragraph("Rows cleared close together build a combo worth up to 20 a row. It ends after two pieces in a row that neither clear nor fuse.");
    page.paragraph("Press soft drop on a resting piece to squish it down through a gap.");
    page.note("These rules are after Turbo Fat.");
}

fn modern(page: &mut Page<'_>) {
    page.space(10.0);
    page.paragraph("The rules of today's competitive games: pieces come in shuffled bags of seven, nothing fuses, and the level rises every ten lines. Points are multiplied by the level.");
    let table = [
        ["Rows", "0", "1", "2", "3", "4"],
        ["Plain", "", "100", "300", "500", "800"],
        ["Mini T-spin", "100", "200", "400", "1,600", ""],
        ["T-spin", "400", "800", "1,200", "1,600", ""],
        ["Perfect clear", "", "+800", "+1,200", "+1,800", "+2,000"],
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
    page.paragraph("A T-spin is a T whose last move was a turn, with three corners of its box filled.");
    page.paragraph("Four rows or a spin, after another such clear, is back-to-back and scores half as much again. Each clear in an unbroken run adds 50 more than the one before.");
}

fn controls(page: &mut Page<'_>, shared: &Shared) {
    for control in Control::all() {
        let strip = page.strip(22.5).shrink2(vec2(14.0, 0.0));
        let explanation = match control {
            Control::Drop => " (does not lock)",
            _ if control.is_for_practice() => " (in practice)",
            _ if control.is_for_versus() => " (in versus)",
            _ => "",
        };
        let (keys, buttons) = (
            shared.labels_on(Device::Keyboard, control).join(",  "),
            shared.labels_on(Device::Pad(0), control).join(",  "),
        );
        let columns = [
            (0.0, format!("{}{explanation}", control.label()), IVORY),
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
