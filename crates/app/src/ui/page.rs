//! Where things go on a screen, and what every control has in common.

use bullion_render::Canvas;
use bullion_sound::Cue;
use egui::{Align, Id, Layout, Pos2, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::focus::{Kind, Place, Target, Zone};
use super::sheet::{Heights, Question};
use super::{Focus, Nav};

pub(super) const GAP: f32 = 8.0;
/// Notices go beside a sheet that leaves them this much room, and otherwise under it.
const NOTICE_MARGIN: f32 = 220.0;

/// One frame's worth of a screen.
pub struct Menu {
    pub canvas: Canvas,
    pub focus: Focus,
    /// The sound of whatever the player did.
    pub cue: Option<Cue>,
    /// While the keys play a game, only the pointer chooses a control.
    pub pointer_only: bool,
    /// The room that notices would take across the foot of the screen.
    pub notice_height: f32,
    /// Where they should go instead.
    pub notice_room: Option<Rect>,
    /// What the touch controls leave of the window, if they are on show.
    pub(super) room: Option<Rect>,
    pub(super) nav: Option<Nav>,
    /// How many steps a held Left or Right is worth.
    pub(super) stride: i32,
    pub(super) zone: Zone,
    /// How many controls each zone has had so far.
    pub(super) counts: [usize; 4],
    /// Where the sheet's fixed parts go, and the heights that its parts turn out to need.
    pub(super) head: Rect,
    pub(super) foot: Rect,
    pub(super) heights: Heights,
    pub(super) hint: String,
    pub(super) has_back_button: bool,
    /// Another tab has been chosen, which starts at its top.
    pub(super) has_new_body: bool,
    pub(super) question: Option<Question>,
    pub(super) answer: Option<usize>,
    /// While controls go side by side: the rows so far, and where the next one goes.
    flow: Option<(Rect, Pos2)>,
    targets: Vec<Target>,
    first: Option<Target>,
    pub(super) was_typing: bool,
}

impl Menu {
    pub fn new(canvas: Canvas, mut focus: Focus, nav: Option<Nav>, stride: i32) -> Self {
        let has_moved = focus.is_steered && nav.is_some_and(|nav| focus.step(nav));
        Self {
            canvas,
            was_typing: focus.is_typing(),
            focus,
            cue: has_moved.then_some(Cue::MenuMove),
            pointer_only: false,
            notice_height: 0.0,
            notice_room: None,
            room: None,
            nav: nav.filter(|_| !has_moved),
            stride,
            zone: Zone::Body,
            counts: [0; 4],
            head: Rect::NOTHING,
            foot: Rect::NOTHING,
            heights: Heights::default(),
            hint: String::new(),
            has_back_button: false,
            has_new_body: false,
            question: None,
            answer: None,
            flow: None,
            targets: Vec::new(),
            first: None,
        }
    }

    /// Call when the screen has been drawn. Returns whether it should be laid out again before it is shown.
    pub fn close(&mut self) -> bool {
        let focus = &mut self.focus;
        focus.targets = std::mem::take(&mut self.targets);
        focus.answer = None;
        focus.is_steered = !self.pointer_only;
        if let Some(question) = self.question.take() {
            *focus = Focus { asking: Some(Box::new((question, std::mem::take(focus)))), ..Focus::default() };
            return true;
        }
        if let Some(answer) = self.answer
            && let Some(asking) = focus.asking.take()
        {
            *focus = Focus { answer: Some((asking.0.id, answer)), ..asking.1 };
            return true;
        }
        if self.has_new_body {
            focus.offset = 0.0;
        }
        let has_resized = self.has_new_body || focus.heights != self.heights;
        focus.heights = self.heights;
        focus.draft.take_if(|draft| {
            focus.targets.iter().all(|target| (target.place, target.kind) != (draft.0, Kind::Number))
        });
        if focus.target().is_some() || has_resized {
            return has_resized;
        }
        let untitled = focus.targets.iter().copied().find(|target| target.place.0 != Zone::Title);
        let start = self.first.or(untitled).or(focus.targets.first().copied());
        let Some(target) = focus.chosen.map_or(start, |lost| focus.nearest(lost)) else { return false };
        if focus.chosen.is_none() {
            focus.choose(target);
        }
        focus.chosen = Some(target.place);
        true
    }
}

pub struct Page<'a> {
    pub ui: &'a mut Ui,
    pub menu: &'a mut Menu,
}

/// One control.
pub(super) struct Slot {
    pub place: Place,
    pub rect: Rect,
    pub response: Response,
    pub chosen: bool,
}

impl Page<'_> {
    pub fn screen(&self) -> Rect {
        self.menu.room.unwrap_or_else(|| self.ui.ctx().content_rect())
    }

    /// How far the controls so far reach to the right, within `room`.
    pub fn rightmost_control(&self, room: Rect) -> f32 {
        let inside = self.menu.targets.iter().filter(|target| room.contains(target.rect.center()));
        inside.map(|target| target.rect.right()).fold(room.left(), f32::max)
    }

    pub fn width(&self) -> f32 {
        self.ui.available_width()
    }

    pub fn pixels(&self, rect: Rect) -> bullion_render::Rect {
        let rect = rect * self.ui.pixels_per_point();
        bullion_render::Rect::new(rect.left(), rect.top(), rect.width(), rect.height())
    }

    pub fn points(&self, area: bullion_render::Rect) -> Rect {
        Rect::from_x_y_ranges(area.left..=area.right, area.top..=area.bottom) / self.ui.pixels_per_point()
    }

    /// Whether the player asked to go back.
    pub fn back(&mut self) -> bool {
        let back = self.takes(Nav::Back);
        self.menu.cue = self.menu.cue.or(back.then_some(Cue::MenuBack));
        back
    }

    /// Whether the sheet has a Back button, and its screen has left it to do the usual.
    pub fn plain_back(&mut self) -> bool {
        self.menu.has_back_button && self.back()
    }

    /// The step that no control has used, for a screen that steers something of its own.
    pub fn take_nav(&mut self) -> Option<Nav> {
        self.menu.nav.take()
    }

    /// For when other controls take the place of the last frame's. A step that was meant for those is dropped.
    pub fn start_afresh(&mut self) {
        self.menu.focus = Focus::default();
        self.menu.nav = None;
    }

    /// Makes the control just added the one that the page opens on.
    pub fn start_here(&mut self) {
        self.menu.first = self.menu.targets.last().copied();
    }

    /// Explains the control just added, while it is the chosen one.
    pub fn hint(&mut self, text: &str) {
        self.make_room_for_hint(text);
        if self.is_last_chosen() {
            text.clone_into(&mut self.menu.hint);
        }
    }

    /// The chosen control's hint, for a page with no sheet to show it.
    pub fn take_hint(&mut self) -> String {
        std::mem::take(&mut self.menu.hint)
    }

    /// Whether Delete was pressed on the control just added.
    pub fn removes(&mut self) -> bool {
        self.is_last_chosen() && self.takes(Nav::Remove)
    }

    /// Asks the host for the clipboard's text, which [`Self::pasted`] then gives in a later frame.
    pub fn ask_for_paste(&self) {
        self.ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
    }

    /// Text that was pasted, other than into a field.
    pub fn pasted(&self) -> Option<String> {
        let text = |event: &egui::Event| {
            if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None }
        };
        self.ui.input(|input| input.events.iter().find_map(text)).filter(|_| !self.menu.was_typing)
    }

    /// Lays `contents` out from the top of `rect`, and takes none of this page's room. Also returns their height.
    pub fn within<R>(&mut self, rect: Rect, contents: impl FnOnce(&mut Page<'_>) -> R) -> (R, f32) {
        let mut ui = self.ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)));
        let result = contents(&mut Page { ui: &mut ui, menu: self.menu });
        (result, ui.min_rect().height())
    }

    /// Calls `contents` for column 0 and then column 1, which takes the rest. With no `first_width`, they are stacked.
    pub fn columns(&mut self, first_width: Option<f32>, mut contents: impl FnMut(&mut Page<'_>, usize)) {
        let Some(first_width) = first_width else {
            return (0..2).for_each(|column| contents(self, column));
        };
        let room = Rect::from_min_size(self.ui.cursor().min, vec2(self.width(), 0.0));
        let rooms = [
            room.with_max_x(room.left() + first_width),
            room.with_min_x(room.left() + first_width + 3.0 * GAP),
        ];
        let heights = [0, 1].map(|column| self.within(rooms[column], |page| contents(page, column)).1);
        self.strip(heights[0].max(heights[1]));
    }

    /// Puts buttons side by side, on as many rows as they need. One row inside another goes on with it.
    pub fn row<R>(&mut self, contents: impl FnOnce(&mut Page<'_>) -> R) -> R {
        if self.is_in_row() {
            return contents(self);
        }
        let rows = Rect::from_min_size(self.ui.cursor().min, vec2(self.width(), 0.0));
        self.menu.flow = Some((rows, rows.min));
        let result = contents(self);
        let height = self.menu.flow.take().map_or(0.0, |(rows, _)| rows.height());
        self.strip(height);
        result
    }

    /// Rows of one height, of which only those near the window are laid out. Each has `controls` in it.
    pub fn list(
        &mut self,
        count: usize,
        height: f32,
        controls: usize,
        mut row: impl FnMut(&mut Page<'_>, usize, Rect),
    ) {
        let (all, window) = (self.strip(count as f32 * height), self.ui.clip_rect());
        let row_at = |y: f32| (((y - all.top()) / height).max(0.0) as usize).min(count);
        let before = self.menu.counts[Zone::Body as usize];
        for index in row_at(window.top() - 2.0 * height)..row_at(window.bottom() + 3.0 * height) {
            self.menu.counts[Zone::Body as usize] = before + index * controls;
            let top = all.top() + index as f32 * height;
            row(self, index, Rect::from_x_y_ranges(all.x_range(), top..=top + height - 4.0));
        }
        self.menu.counts[Zone::Body as usize] = before + count * controls;
    }

    pub fn space(&mut self, height: f32) {
        self.ui.add_space(height);
    }

    /// Takes the next `height` of the page.
    pub fn strip(&mut self, height: f32) -> Rect {
        self.ui.allocate_space(vec2(self.width(), height)).1
    }

    pub fn panel(&mut self, rect: Rect) {
        let (area, unit) = (self.pixels(rect), 30.0 * self.ui.pixels_per_point());
        self.menu.canvas.panel(area, unit);
    }

    /// Draws on the canvas, inside the part of the page that is scrolled into view.
    pub fn picture(&mut self, rect: Rect, draw: impl FnOnce(&mut Canvas, bullion_render::Rect)) {
        if !self.ui.is_rect_visible(rect) {
            return;
        }
        let (area, clip) = (self.pixels(rect), self.pixels(self.ui.clip_rect()));
        self.menu.canvas.set_clip(Some(clip));
        draw(&mut self.menu.canvas, area);
        self.menu.canvas.set_clip(None);
    }

    /// Keeps notices off `rect`. Returns the lowest that it may reach.
    pub fn clear_of_notices(&mut self, rect: Rect) -> f32 {
        let screen = self.screen();
        if rect.left() >= NOTICE_MARGIN {
            self.menu.notice_room = Some(screen.with_max_x(rect.left()));
            return screen.bottom();
        }
        screen.bottom() - self.menu.notice_height
    }

    /// Tells screen readers what has been painted.
    pub fn announce(&mut self, rect: Rect, text: &str) {
        let id = self.ui.next_auto_id();
        self.ui.skip_ahead_auto_ids(1);
        self.ui
            .interact(rect, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    }

    /// Room for a button: as wide as it asks in a row, and otherwise as the page.
    pub(super) fn allot(&mut self, size: Vec2) -> Rect {
        let Some((rows, next)) = &mut self.menu.flow else { return self.strip(size.y) };
        if next.x > rows.left() && next.x + size.x > rows.right() + 0.5 {
            *next = rows.left_bottom() + vec2(0.0, GAP);
        }
        let rect = Rect::from_min_size(*next, vec2(size.x.min(rows.width()), size.y));
        next.x = rect.right() + GAP;
        rows.max.y = rows.max.y.max(rect.bottom());
        rect
    }

    pub(super) fn is_in_row(&self) -> bool {
        self.menu.flow.is_some()
    }

    /// Makes a control of a rectangle, and works out whether it is the chosen one.
    pub(super) fn slot(&mut self, rect: Rect, kind: Kind, sense: Sense) -> Slot {
        let place = (self.menu.zone, self.menu.counts[self.menu.zone as usize]);
        self.menu.counts[place.0 as usize] += 1;
        self.menu.targets.push(Target { place, rect, kind });
        let response = self.ui.interact(rect, Id::unique("control").with(place), sense);
        let (is_pressed, is_moving, is_asked_for) = self.ui.input(|input| {
            let is_moving = input.pointer.delta() != Vec2::ZERO && !input.pointer.any_down();
            (
                input.pointer.any_pressed(),
                is_moving,
                input.has_accesskit_action_request(response.id, egui::accesskit::Action::Focus),
            )
        });
        // Only a click goes into a field, or out of one.
        let follows = is_pressed || (is_moving && kind != Kind::Text && !self.menu.was_typing);
        let is_pointed_at = response.contains_pointer();
        if (is_asked_for || (is_pointed_at && follows)) && self.menu.focus.chosen != Some(place) {
            self.menu.focus.chosen = Some(place);
            self.menu.cue = Some(Cue::MenuMove);
            self.ui.ctx().request_repaint();
        }
        let chosen = self.menu.focus.chosen == Some(place) && (!self.menu.pointer_only || is_pointed_at);
        if chosen && kind != Kind::Text && self.menu.focus.draft.is_none() && !response.has_focus() {
            response.request_focus();
        }
        Slot { place, rect, response: response.on_hover_cursor(egui::CursorIcon::PointingHand), chosen }
    }

    /// Whether this step was made, and no control has used it.
    pub fn takes(&mut self, nav: Nav) -> bool {
        self.menu.nav.take_if(|waiting| *waiting == nav).is_some()
    }

    pub(super) fn pressed(&mut self, slot: &Slot, info: WidgetInfo) -> bool {
        slot.response.widget_info(|| info.clone());
        let pressed = slot.response.clicked() || (slot.chosen && self.takes(Nav::Confirm));
        if pressed {
            self.menu.cue = Some(Cue::MenuConfirm);
            self.ui.ctx().request_repaint();
        }
        pressed
    }

    /// Whether the control just added is the chosen one.
    pub fn is_last_chosen(&self) -> bool {
        self.menu.targets.last().is_some_and(|last| Some(last.place) == self.menu.focus.chosen)
    }
}

pub(super) fn described(role: Role, label: &str, value: &str) -> WidgetInfo {
    WidgetInfo { current_text_value: Some(value.to_owned()), ..WidgetInfo::labeled(role, true, label) }
}
