//! How to play.

use bullion_engine::{Look, Rules};
use bullion_text::t;
use egui::{Align2, Rect, vec2};

use crate::input::{Control, Controls, Device, Devices};
use crate::names;
use crate::platform::{AtExit, Pending, Platform, Worker};
use crate::practice::recipes::{FindRecipes, Recipe};
use crate::profile::Library;
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{DIM, GOLD, IVORY, Page, Pen, Sheet};

pub struct Help {
    /// Those that the gallery opens on.
    rules: Rules,
    tab: usize,
    gallery: Option<Gallery>,
}

struct Gallery {
    rules: Rules,
    search: Pending<(Vec<Recipe>, bool)>,
    recipes: Vec<Recipe>,
    is_complete: bool,
    _worker: Worker,
}

impl Gallery {
    fn of(rules: &Rules, host: &dyn Platform) -> Self {
        let worker = host.worker(AtExit::Abandon);
        Self {
            rules: rules.clone(),
            search: worker.send(FindRecipes(rules.clone())),
            _worker: worker,
            recipes: Vec::new(),
            is_complete: false,
        }
    }
}

impl Screen for Help {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("help"), 720.0).steady(), |page| {
            let tabs =
                ["rules-squares.title", "rules-boxes.title", "rules-modern.title", "gallery", "controls"];
            page.head(|page| page.tabs(&t!("help-topic"), &mut self.tab, &tabs.map(|id| t!(id))));
            match self.tab {
                0 => squares(page),
                1 => boxes(page),
                2 => modern(page),
                3 => self.show_gallery(page, &cx.profile.library, cx.host),
                _ => controls(page, &cx.profile.settings.controls, cx.devices),
            }
            Go::Stay
        })
    }
}

impl Help {
    /// Opens on the built-in rule set that is most like these.
    pub fn about(rules: &Rules) -> Self {
        let fuses_alike = |built_in: &Rules| {
            built_in.fuse_rules().first().map(|block| &block.name)
                == rules.fuse_rules().first().map(|block| &block.name)
        };
        Self {
            tab: Rules::all_built_in().iter().position(fuses_alike).unwrap_or(0),
            rules: rules.clone(),
            gallery: None,
        }
    }

    fn show_gallery(&mut self, page: &mut Page<'_>, library: &Library, host: &dyn Platform) {
        let sets: Vec<&Rules> = library
            .sets
            .iter()
            .map(|entry| &entry.rules)
            .filter(|rules| !rules.fuse_rules().is_empty())
            .collect();
        let gallery = self.gallery.get_or_insert_with(|| {
            Gallery::of(if self.rules.fuse_rules().is_empty() { sets[0] } else { &self.rules }, host)
        });
        let mut index = sets.iter().position(|rules| rules.name() == gallery.rules.name()).unwrap_or(0);
        if page.cycle(&t!("rule-set"), &names::rules_title(&gallery.rules), &mut index, sets.len()) {
            *gallery = Gallery::of(sets[index], host);
        }
        if let Some(found) = gallery.search.take() {
            (gallery.recipes, gallery.is_complete) = found;
        } else if gallery.search.is_awaited() {
            return;
        }
        let id = if gallery.is_complete { "gallery.all" } else { "gallery.some" };
        page.note(&t!(id, count = gallery.recipes.len()));
        let columns = (page.width() / 104.0) as usize;
        let rows: Vec<&[Recipe]> = gallery.recipes.chunks(columns).collect();
        page.list(rows.len(), 122.0, 0, |page, row, strip| {
            let pitch = strip.width() / columns as f32;
            for (column, recipe) in rows[row].iter().enumerate() {
                let slot = Rect::from_min_size(
                    strip.min + vec2(pitch * column as f32, 0.0),
                    vec2(pitch - 4.0, strip.height()),
                );
                let (picture, words) = slot.split_top_bottom_at_y(slot.top() + 96.0);
                page.picture(picture.shrink(4.0), |canvas, area| {
                    canvas.pieces(&gallery.rules, &recipe.pieces, area)
                });
                let rule = &gallery.rules.fuse_rules()[recipe.rule];
                let caption = format!("{} +{}", names::block_title(&rule.name), rule.value);
                page.write_line(
                    words,
                    Align2::CENTER_TOP,
                    &caption,
                    Pen::body(12.0, if rule.look == Look::Gold { GOLD } else { DIM }),
                );
            }
        });
    }
}

/// Blocks side by side, each over its name and value.
fn blocks(page: &mut Page<'_>, rules: &Rules, shown: &[usize]) {
    let strip = page.strip(164.0);
    let pitch = (strip.width() / shown.len() as f32).min(170.0);
    for (index, &rule) in shown.iter().enumerate() {
        let (block, kind) = (&rules.fuse_rules()[rule], rules.dealt()[index]);
        let foot = strip.left_bottom() + vec2(pitch * index as f32, -42.0);
        let size = vec2(block.width as f32, block.height as f32) * (pitch / 5.6).min(29.0);
        page.picture(Align2::LEFT_BOTTOM.anchor_size(foot, size), |canvas, area| {
            canvas.block(rules, rule, kind, area)
        });
        let caption = t!("help-block", block = names::block_title(&block.name), points = block.value);
        page.write(
            Rect::from_min_size(foot + vec2(0.0, 4.0), vec2(pitch - 8.0, 36.0)),
            Align2::LEFT_TOP,
            &caption,
            Pen::body(13.0, GOLD),
        );
    }
}

fn squares(page: &mut Page<'_>) {
    blocks(page, &Rules::all_built_in()[0], &[0, 1]);
    page.subheading(&t!("custom-fusing"));
    page.paragraph(&t!("help-squares-fuse"));
    page.paragraph(&t!("help-squares-cut"));
    page.subheading(&t!("help-scoring"));
    page.paragraph(&t!("help-squares-score"));
    page.paragraph(&t!("help-squares-speed"));
    page.note(&t!("help-squares-credit"));
}

fn boxes(page: &mut Page<'_>) {
    blocks(page, &Rules::all_built_in()[1], &[8, 9, 4, 1]);
    page.subheading(&t!("custom-fusing"));
    page.paragraph(&t!("help-boxes-fuse"));
    page.subheading(&t!("help-moves"));
    page.paragraph(&t!("help-boxes-combo"));
    page.paragraph(&t!("help-boxes-squish"));
    page.note(&t!("help-boxes-credit"));
}

fn modern(page: &mut Page<'_>) {
    page.paragraph(&t!("help-modern-rules"));
    page.subheading(&t!("help-scoring"));
    let table: [[&str; 6]; 5] = [
        [&t!("help-table-rows"), "0", "1", "2", "3", "4"],
        [&t!("help-table-plain"), "", "100", "300", "500", "800"],
        [&t!("help-table-mini"), "100", "200", "400", "1,600", ""],
        [&t!("help-table-spin"), "400", "800", "1,200", "1,600", ""],
        [&t!("help-table-perfect"), "", "+800", "+1,200", "+1,800", "+2,000"],
    ];
    for (row, cells) in table.iter().enumerate() {
        let figures: Vec<String> = cells[1..].iter().map(ToString::to_string).collect();
        page.table_row(cells[0], &figures, DIM, if row == 0 { DIM } else { IVORY });
    }
    page.space(14.0);
    page.paragraph(&t!("help-modern-spin"));
    page.paragraph(&t!("help-modern-chains"));
}

fn controls(page: &mut Page<'_>, controls: &Controls, devices: &Devices) {
    for control in Control::all() {
        let id = match control {
            Control::Drop => "help-control-drop",
            Control::Flip => "help-control-flip",
            _ if control.is_for_practice() => "help-control-practice",
            _ if control.is_for_versus() => "help-control-versus",
            _ => "help-control",
        };
        let [keys, buttons] =
            [Device::Keyboard, Device::Pad(0)].map(|device| devices.labels(control, device, controls));
        let (label, pen, width) =
            (t!(id, control = control.label()), Pen::body(15.0, IVORY), page.width() / 3.0 - 6.0);
        let height = page.keycaps_height(&keys, width).max(page.keycaps_height(&buttons, width));
        let strip = page.strip(height.max(page.layout(&label, pen, width).size().y));
        let column = |index: f32| {
            Rect::from_min_size(strip.min + vec2((width + 9.0) * index, 0.0), vec2(width, strip.height()))
        };
        page.write(column(0.0), Align2::LEFT_CENTER, &label, pen);
        page.keycaps(column(1.0), &keys, GOLD);
        page.keycaps(column(2.0), &buttons, DIM);
        page.announce(strip, &format!("{}: {}", control.label(), keys.join(", ")));
    }
}
