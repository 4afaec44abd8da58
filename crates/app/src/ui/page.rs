//! Where things go on a screen, and what every control has in common.

use bullion_render::{Canvas, Text};
use bullion_sound::Cue;
use egui::{
    Align, Align2, Color32, FontId, Layout, Pos2, Rect, Response, RichText, Role, Sense, Ui, UiBuilder, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::theme::{DIM, GOLD, IVORY, body, display};
use super::{Focus, Nav};

const SHEET_MARGIN: f32 = 22.0;
const HEADING_HEIGHT: f32 = 62.0;
const HINT_HEIGHT: f32 = 40.0;

/// One frame's worth of a screen.
pub struct Menu {
    pub canvas: Canvas,
    pub focus: Focus,
    /// The sound of whatever the player did.
    pub cue: Option<Cue>,
    /// While the keys play a game, only the pointer chooses a control.
    pub pointer_only: bool,
    pub(super) nav: Option<Nav>,
    /// How many steps a held Left or Right is worth.
    pub(super) stride: i32,
    steered: bool,
    rows: Vec<usize>,
    /// The width of each control, while a row of them is being laid out.
    column_width: Option<f32>,
    last_was_chosen: bool,
    hint: String,
}

impl Menu {
    pub fn new(canvas: Canvas, mut focus: Focus, nav: Option<Nav>, stride: i32) -> Self {
        focus.is_typing = false;
        let steered = !focus.rows.is_empty() && nav.is_some_and(|nav| focus.step(nav));
        let (nav, cue) = if steered { (None, Some(Cue::MenuMove)) } else { (nav, None) };
        let steered = steered || focus.rows.is_empty();
        Self {
            canvas,
            focus,
            cue,
            pointer_only: false,
            nav,
            stride,
            steered,
            rows: Vec::new(),
            column_width: None,
            last_was_chosen: false,
            hint: String::new(),
        }
    }

    /// Call when the screen has been drawn.
    pub fn close(&mut self) {
        self.focus.rows = if self.pointer_only { Vec::new() } else { std::mem::take(&mut self.rows) };
        self.focus.keep_inside();
    }
}

pub struct Page<'a> {
    pub ui: &'a mut Ui,
    pub menu: &'a mut Menu,
}

/// The space of one control.
pub(super) struct Slot {
    pub rect: Rect,
    pub response: Response,
    pub chosen: bool,
}

impl Page<'_> {
    pub fn screen(&self) -> Rect {
        self.ui.ctx().content_rect()
    }

    pub fn pixels(&self, rect: Rect) -> bullion_render::Rect {
        let rect = rect * self.ui.pixels_per_point();
        bullion_render::Rect::new(rect.left(), rect.top(), rect.width(), rect.height())
    }

    /// Whether the player asked to go back.
    pub fn back(&mut self) -> bool {
        let back = self.menu.nav.take_if(|nav| *nav == Nav::Back).is_some();
        self.menu.cue = self.menu.cue.or(back.then_some(Cue::MenuBack));
        back
    }

    /// The step that no control has used, for a screen that steers something of its own.
    pub fn take_nav(&mut self) -> Option<Nav> {
        self.menu.nav.take()
    }

    /// Asks the host for the clipboard's text, which [`Self::pasted`] then gives in a later frame.
    pub fn ask_for_paste(&self) {
        self.ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
    }

    pub fn pasted(&self) -> Option<String> {
        let text = |event: &egui::Event| {
            if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None }
        };
        self.ui.input(|input| input.events.iter().find_map(text))
    }

    /// Lays `contents` out from the top of `rect`.
    pub fn within<R>(&mut self, rect: Rect, contents: impl FnOnce(&mut Page<'_>) -> R) -> R {
        let mut ui =
            self.ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)));
        contents(&mut Page { ui: &mut ui, menu: self.menu })
    }

    pub fn panel(&mut self, rect: Rect) {
        let (area, unit) = (self.pixels(rect), 30.0 * self.ui.pixels_per_point());
        self.menu.canvas.panel(area, unit);
    }

    /// A panel with a heading, in the middle of the screen.
    pub fn sheet<R>(&mut self, title: &str, size: Vec2, contents: impl FnOnce(&mut Page<'_>) -> R) -> R {
        self.menu.canvas.dim_hall(0.35);
        self.sheet_in(self.screen(), title, size, contents)
    }

    /// A panel with a heading, in the middle of `room`. It scrolls if it must, and its last line
    /// explains the chosen control.
    pub fn sheet_in<R>(
        &mut self,
        room: Rect,
        title: &str,
        size: Vec2,
        contents: impl FnOnce(&mut Page<'_>) -> R,
    ) -> R {
        let rect = Rect::from_center_size(room.center(), size.min(room.size() - Vec2::splat(20.0)));
        self.panel(rect);
        let (heading, rest) =
            rect.shrink2(vec2(SHEET_MARGIN, 6.0)).split_top_bottom_at_y(rect.top() + HEADING_HEIGHT);
        let (inner, hint) = rest.split_top_bottom_at_y(rest.bottom() - HINT_HEIGHT);
        self.gold_text(heading, title, 27.0);
        self.rule(pos2(heading.center().x, heading.bottom() - 5.0), heading.width());
        // Sheets differ in size, and each keeps its own scrolling.
        let sheet_id = (size.x as u32, size.y as u32);
        let result = self.within(inner.with_min_y(inner.top() + 4.0), |page| {
            let scroll = egui::ScrollArea::vertical().id_salt(sheet_id).auto_shrink(false).animated(false);
            scroll.show(page.ui, |ui| contents(&mut Page { ui, menu: page.menu })).inner
        });
        let text = std::mem::take(&mut self.menu.hint);
        let mut job = egui::text::LayoutJob::simple(text, body(13.0), DIM, hint.width());
        (job.halign, job.wrap.max_rows) = (Align::Center, 2);
        let galley = self.ui.painter().layout_job(job);
        self.ui.painter().galley(hint.center() - vec2(0.0, galley.size().y / 2.0), galley, DIM);
        result
    }

    /// Puts `count` controls side by side; Left and Right then move between them.
    pub fn row<R>(&mut self, count: usize, contents: impl FnOnce(&mut Page<'_>) -> R) -> R {
        let gaps = self.ui.spacing().item_spacing.x * (count as f32 - 1.0);
        self.menu.column_width = Some(((self.ui.available_width() - gaps) / count as f32).floor());
        self.menu.rows.push(0);
        let result = self.ui.horizontal(|ui| contents(&mut Page { ui, menu: self.menu })).inner;
        self.menu.column_width = None;
        result
    }

    /// Explains the control just added, while it is the chosen one.
    pub fn hint(&mut self, text: &str) {
        if self.menu.last_was_chosen {
            text.clone_into(&mut self.menu.hint);
        }
    }

    pub fn space(&mut self, height: f32) {
        self.ui.add_space(height);
    }

    /// Takes the next `height` of the page.
    pub fn strip(&mut self, height: f32) -> Rect {
        self.ui.allocate_space(vec2(self.ui.available_width(), height)).1
    }

    /// Draws on the canvas, inside the part of the page that is scrolled into view.
    pub fn picture(&mut self, rect: Rect, draw: impl FnOnce(&mut Canvas, bullion_render::Rect)) {
        let (area, clip) = (self.pixels(rect), self.pixels(self.ui.clip_rect()));
        self.menu.canvas.set_clip(Some(clip));
        draw(&mut self.menu.canvas, area);
        self.menu.canvas.set_clip(None);
    }

    /// Cast gold capitals, which a screen reader also hears.
    pub fn gold_text(&mut self, rect: Rect, text: &str, size: f32) {
        let size = size * self.ui.pixels_per_point();
        self.picture(rect, |canvas, area| {
            let centre = ((area.left + area.right) / 2.0, (area.top + area.bottom) / 2.0);
            canvas.text(Text::gold(&text.to_uppercase(), size).within(area.width()), centre.0, centre.1);
        });
        self.announce(rect, text);
    }

    /// Tells screen readers what has been painted.
    pub fn announce(&mut self, rect: Rect, text: &str) {
        let id = self.ui.next_auto_id();
        self.ui.skip_ahead_auto_ids(1);
        self.ui
            .interact(rect, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    }

    pub fn paragraph(&mut self, text: &str) {
        self.wrapped(text, 15.0, IVORY);
    }

    pub fn note(&mut self, text: &str) {
        self.wrapped(text, 13.5, DIM);
    }

    pub fn wrapped(&mut self, text: &str, size: f32, colour: Color32) {
        let text = RichText::new(text).font(body(size)).color(colour).line_height(Some(size * 1.42));
        self.ui.add(egui::Label::new(text).wrap());
        self.space(7.0);
    }

    pub fn subheading(&mut self, text: &str) {
        let rect = self.strip(30.0);
        self.write(
            rect.center() + vec2(0.0, 3.0),
            Align2::CENTER_CENTER,
            text,
            display(15.0),
            GOLD,
            rect.width(),
        );
        self.announce(rect, text);
    }

    /// One line, cut short if it is wider than `width`.
    pub fn write(
        &self,
        at: Pos2,
        align: Align2,
        text: &str,
        font: FontId,
        colour: Color32,
        width: f32,
    ) -> Rect {
        let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(width.max(1.0));
        let galley = self.ui.painter().layout_job(job);
        let rect = align.anchor_size(at, galley.size());
        self.ui.painter().galley(rect.min, galley, colour);
        rect
    }

    /// A gold line that fades towards its ends.
    pub fn rule(&self, centre: Pos2, width: f32) {
        self.glow(Rect::from_center_size(centre, vec2(width, 1.0)), GOLD.gamma_multiply(0.7), 0.5);
    }

    /// A wash of colour that fades over the share `fade` of its width at each end.
    pub(super) fn glow(&self, rect: Rect, colour: Color32, fade: f32) {
        let mut mesh = egui::Mesh::default();
        for (along, colour) in
            [(0.0, Color32::TRANSPARENT), (fade, colour), (1.0 - fade, colour), (1.0, Color32::TRANSPARENT)]
        {
            let x = egui::lerp(rect.x_range(), along);
            [rect.top(), rect.bottom()].into_iter().for_each(|y| mesh.colored_vertex(pos2(x, y), colour));
        }
        (0..6).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
        self.ui.painter().add(mesh);
    }

    /// Makes room for a control, and works out whether it is the chosen one.
    pub(super) fn slot(&mut self, height: f32, sense: Sense) -> Slot {
        let slot = self.slot_without_focus(height, sense);
        if self.menu.last_was_chosen && !slot.response.has_focus() {
            slot.response.request_focus();
        }
        slot
    }

    /// For a control that gives egui's focus to something inside it.
    pub(super) fn slot_without_focus(&mut self, height: f32, sense: Sense) -> Slot {
        let width = self.menu.column_width.unwrap_or_else(|| {
            self.menu.rows.push(0);
            self.ui.available_width()
        });
        let row = self.menu.rows.len() - 1;
        let place = (row, self.menu.rows[row]);
        self.menu.rows[row] += 1;
        let (rect, response) = self.ui.allocate_exact_size(vec2(width, height), sense);

        let focus = &mut self.menu.focus;
        let pointed_at = response.hovered()
            && self.ui.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_pressed());
        let asked_for = self
            .ui
            .input(|input| input.has_accesskit_action_request(response.id, egui::accesskit::Action::Focus));
        if (pointed_at || asked_for) && (focus.row, focus.column) != place {
            (focus.row, focus.column) = place;
            self.menu.cue = Some(Cue::MenuMove);
            self.ui.ctx().request_repaint();
        }
        let chosen = (focus.row, focus.column) == place;
        if chosen && self.menu.steered {
            self.ui.scroll_to_rect(rect.expand2(vec2(0.0, 2.0 * height)), None);
        }
        self.menu.last_was_chosen = chosen;
        let chosen = chosen && (!self.menu.pointer_only || response.hovered());
        Slot { rect, response: response.on_hover_cursor(egui::CursorIcon::PointingHand), chosen }
    }
}
