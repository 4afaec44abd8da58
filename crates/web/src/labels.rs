//! What a screen reader is told, which the page keeps as elements over the canvas.

use egui::accesskit::{Action, TreeUpdate};
use serde::Serialize;

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Label {
    text: String,
    /// Left, top, width and height, as shares of the canvas.
    place: [f32; 4],
    is_control: bool,
    is_chosen: bool,
}

/// In the order of reading. `screen` is in points.
pub fn of(tree: &TreeUpdate, screen: egui::Vec2) -> Vec<Label> {
    let labels = tree.nodes.iter().filter_map(|(id, node)| {
        let words: Vec<&str> = [node.label(), node.value()].into_iter().flatten().collect();
        let bounds =
            node.bounds().filter(|_| !words.is_empty() && node.role() != egui::accesskit::Role::TextRun)?;
        let [left, top, width, height] =
            [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|it| it as f32);
        Some(Label {
            text: words.join(": "),
            place: [left / screen.x, top / screen.y, width / screen.x, height / screen.y],
            is_control: node.supports_action(Action::Click) || node.supports_action(Action::Focus),
            is_chosen: *id == tree.focus,
        })
    });
    let mut labels: Vec<Label> = labels.collect();
    labels.sort_by(|a, b| a.place[1].total_cmp(&b.place[1]).then(a.place[0].total_cmp(&b.place[0])));
    labels
}
