//! Editing which rectangles fuse.

use bullion_engine::{FuseRule, Look, Rules, Same};
use bullion_text::t;
use egui::{Align2, vec2};

use crate::names;
use crate::ui::{Number, Page};

pub struct Fusing {
    /// As edited, which the engine may refuse.
    blocks: Vec<FuseRule>,
    current: usize,
    mistake: Option<String>,
}

impl Fusing {
    pub fn of(rules: &Rules) -> Self {
        Self { blocks: rules.fuse_rules().to_vec(), current: 0, mistake: None }
    }

    pub fn show(&mut self, page: &mut Page<'_>, rules: &mut Rules) {
        let (before, count) = (self.blocks.clone(), self.blocks.len());
        page.row(|page| {
            if page.button(&t!("fuse-add")) {
                let name = (1..)
                    .map(|number| format!("block-{number}"))
                    .find(|name| before.iter().all(|block| block.name != *name));
                self.blocks.push(FuseRule::new(&name.unwrap_or_default(), 4, 2, Same::Any, 2, Look::Glaze));
                self.current = count;
            }
            page.hint(&t!("fuse-add.hint"));
            if count > 0 && page.button(&t!("fuse-remove")) {
                self.blocks.remove(self.current);
                self.current = self.current.saturating_sub(1);
            }
        });
        if self.blocks.is_empty() {
            page.note(&t!("fuse-none"));
        } else {
            self.show_block(page);
        }
        if self.blocks != before {
            let changed = rules.with_fuse_rules(self.blocks.clone());
            self.mistake = changed.map(|changed| *rules = changed).err().map(|error| names::sentence(&error));
        }
        if let Some(mistake) = &self.mistake {
            page.warning(mistake);
        } else if let Some(block) = self.blocks.get(self.current) {
            let (strip, cell) =
                (page.strip(84.0).shrink(6.0), 72.0 / block.height.max(4).max(block.width / 3) as f32);
            let rect = Align2::LEFT_CENTER
                .anchor_size(strip.left_center(), vec2(block.width as f32, block.height as f32) * cell);
            page.picture(rect, |canvas, area| canvas.block(rules, self.current, rules.dealt()[0], area));
        }
    }

    fn show_block(&mut self, page: &mut Page<'_>) {
        let count = self.blocks.len();
        page.cycle(
            &t!("fuse-block"),
            &t!("fuse-block.number", number = self.current + 1, count = count),
            &mut self.current,
            count,
        );
        let block = &mut self.blocks[self.current];
        let (mut name, mut same, mut look) = (block.name.clone(), block.same(), block.look);
        let (mut width, mut height, mut value) = (block.width as u32, block.height as u32, block.value);
        page.text_field(&t!("fuse-name"), &mut name, 32, "");
        for (label, number, slider, most) in [
            (t!("setting-width"), &mut width, 1..=10, 40),
            (t!("setting-height"), &mut height, 1..=10, 40),
            (t!("fuse-value"), &mut value, 0..=50, 1_000_000),
        ] {
            page.plain_number(
                &label,
                number,
                &number.to_string(),
                &Number { most, ..Number::within(slider, 1) },
            );
        }
        let kinds = [
            (Same::Any, t!("fuse-same.any")),
            (Same::Colour, t!("fuse-same.colour")),
            (Same::Kind, t!("fuse-same.kind")),
        ];
        page.choice(&t!("fuse-same"), &mut same, &kinds);
        let looks = [
            (Look::Gold, t!("fuse-look.gold")),
            (Look::Silver, t!("fuse-look.silver")),
            (Look::Glaze, t!("fuse-look.glaze")),
            (Look::Layers, t!("fuse-look.layers")),
        ];
        page.choice(&t!("fuse-look"), &mut look, &looks);
        *block = FuseRule::new(&name.replace(' ', "-"), width as i32, height as i32, same, value, look);
    }
}
