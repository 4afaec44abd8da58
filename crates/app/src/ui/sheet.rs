//! Panels that size to their contents, and the questions that are asked before something is lost.

use bullion_text::t;
use egui::{Align2, Rect, vec2};

use super::focus::Zone;
use super::page::GAP;
use super::theme::{DIM, GOLD, Pen};
use super::{Icon, Nav, Page};

const TITLE_HEIGHT: f32 = 56.0;
const HINT: Pen = Pen::body(13.0, DIM);
const TWO_LINES: f32 = 36.0;
/// A sheet with tabs is placed as if it were this tall, so that they do not move.
const USUAL_HEIGHT: f32 = 640.0;
const SCROLL_BAR: f32 = 12.0;

/// What a sheet's parts need. Each frame is laid out by those of the one before.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Heights {
    head: f32,
    body: f32,
    foot: f32,
    hint: f32,
}

pub struct Sheet {
    title: String,
    width: f32,
    room: Option<Rect>,
    has_back_button: bool,
    keeps_its_top: bool,
}

impl Sheet {
    /// In the middle of the screen, with a Back button, and this wide if there is room.
    pub fn new(title: String, width: f32) -> Self {
        Self { title, width, room: None, has_back_button: true, keeps_its_top: false }
    }

    pub fn in_room(self, room: Rect) -> Self {
        Self { room: Some(room), ..self }
    }

    pub fn without_back(self) -> Self {
        Self { has_back_button: false, ..self }
    }

    /// For contents whose height changes.
    pub fn steady(self) -> Self {
        Self { keeps_its_top: true, ..self }
    }
}

pub struct Question {
    /// What [`Page::answer`] knows it by.
    pub id: &'static str,
    pub title: String,
    /// With none, the answers are a list, and Back stands for the first.
    pub text: String,
    /// The first changes nothing, and is also Esc's.
    pub answers: Vec<String>,
    /// The one that it opens on.
    pub likeliest: usize,
}

impl Page<'_> {
    /// While a question is open it is shown instead, and `contents` wait.
    pub fn sheet<R: Default>(&mut self, sheet: Sheet, contents: impl FnOnce(&mut Page<'_>) -> R) -> R {
        if sheet.room.is_none() {
            self.menu.canvas.dim_hall(0.35);
        }
        if self.show_question(sheet.room) { R::default() } else { self.lay_out(sheet, contents) }
    }

    /// Returns false if none is open.
    pub fn show_question(&mut self, room: Option<Rect>) -> bool {
        let Some(asking) = self.menu.focus.asking.take() else { return false };
        let question = &asking.0;
        let show_answers = |page: &mut Page<'_>, first: usize| {
            for (index, answer) in question.answers.iter().enumerate().skip(first) {
                if page.button(answer) {
                    page.menu.answer = Some(index);
                }
                if index == question.likeliest {
                    page.start_here();
                }
            }
        };
        let (sheet, is_list) =
            (Sheet { room, ..Sheet::new(question.title.clone(), 460.0) }, question.text.is_empty());
        self.menu.answer = None;
        self.lay_out(if is_list { sheet } else { sheet.without_back() }, |page| {
            if is_list {
                show_answers(page, 1);
            } else {
                page.paragraph(&question.text);
                page.foot(|page| show_answers(page, 0));
            }
        });
        self.menu.answer = self.menu.answer.or(self.back().then_some(0));
        self.menu.focus.asking = Some(asking);
        true
    }

    pub fn is_asking(&self) -> bool {
        self.menu.focus.asking.is_some()
    }

    pub fn ask(&mut self, question: Question) {
        self.menu.question = Some(question);
    }

    /// The answer to a question, in the frame after it was given.
    pub fn answer(&mut self, id: &str) -> Option<usize> {
        self.menu.focus.answer.take_if(|answer| answer.0 == id).map(|answer| answer.1)
    }

    /// Whether to go ahead with something that is `wanted`. If it `loses` anything, the player is asked first,
    /// in the words of the message `id` and of its `text`, `no` and `yes`.
    pub fn confirm(&mut self, wanted: bool, loses: bool, id: &'static str) -> bool {
        if wanted && loses {
            let [text, no, yes] = ["text", "no", "yes"].map(|part| t!(&format!("{id}.{part}")));
            self.ask(Question { id, title: t!(id), text, answers: vec![no, yes], likeliest: 0 });
        }
        (wanted && !loses) || self.answer(id) == Some(1)
    }

    /// A button that names the present choice, and asks for another under the title of the message `id`.
    pub fn picker<T: Clone + PartialEq>(&mut self, id: &'static str, value: &mut T, options: &[(T, String)]) {
        if let Some((chosen, _)) = self.answer(id).and_then(|answer| options.get(answer.checked_sub(1)?)) {
            value.clone_from(chosen);
        }
        let index = options.iter().position(|option| option.0 == *value).unwrap_or(0);
        if self.button(&t!("picker", name = t!(id), value = options[index].1.as_str())) {
            let answers =
                [t!("cancel")].into_iter().chain(options.iter().map(|option| option.1.clone())).collect();
            self.ask(Question { id, title: t!(id), text: String::new(), answers, likeliest: index + 1 });
        }
    }

    /// What stays above the part that scrolls.
    pub fn head<R>(&mut self, contents: impl FnOnce(&mut Page<'_>) -> R) -> R {
        let (result, height) = self.fixed(Zone::Head, self.menu.head, contents);
        self.menu.heights.head = (height + GAP).round();
        result
    }

    /// Buttons that stay under it.
    pub fn foot<R>(&mut self, contents: impl FnOnce(&mut Page<'_>) -> R) -> R {
        let (result, height) = self.fixed(Zone::Foot, self.menu.foot, |page| page.row(contents));
        self.menu.heights.foot = (height + 1.5 * GAP).round();
        result
    }

    /// The most height that the body can have without scrolling.
    pub fn tallest_body(&self) -> f32 {
        let Heights { head, foot, hint, .. } = self.menu.focus.heights;
        (self.screen().height() - self.menu.notice_height - 5.0 * GAP - TITLE_HEIGHT - head - foot - hint)
            .max(0.0)
    }

    pub(super) fn make_room_for_hint(&mut self, text: &str) {
        if self.menu.foot != Rect::NOTHING {
            let height = self.layout(text, HINT, self.menu.foot.width()).size().y.max(TWO_LINES);
            self.menu.heights.hint = self.menu.heights.hint.max((height + GAP).round());
        }
    }

    fn fixed<R>(&mut self, zone: Zone, rect: Rect, contents: impl FnOnce(&mut Page<'_>) -> R) -> (R, f32) {
        self.menu.zone = zone;
        let result = self.within(rect, |page| {
            page.ui.set_clip_rect(page.screen());
            contents(page)
        });
        self.menu.zone = Zone::Body;
        result
    }

    fn lay_out<R>(&mut self, sheet: Sheet, contents: impl FnOnce(&mut Page<'_>) -> R) -> R {
        let (room, Heights { head, body, foot, hint }) =
            (sheet.room.unwrap_or(self.screen()).shrink(GAP), self.menu.focus.heights);
        let margin = if room.width() < 560.0 { 16.0 } else { 26.0 };
        let size =
            vec2(sheet.width, TITLE_HEIGHT + GAP + head + body + foot + hint + 2.0 * GAP).min(room.size());
        let mut rect = Rect::from_center_size(room.center(), size);
        if sheet.keeps_its_top {
            let top = (room.center().y - USUAL_HEIGHT / 2.0).max(room.top());
            rect = Rect::from_x_y_ranges(rect.x_range(), top..=(top + size.y).min(room.bottom()));
        }
        let lowest = self.clear_of_notices(rect) - GAP;
        rect = rect.translate(vec2(0.0, -(rect.bottom() - lowest).clamp(0.0, rect.top() - room.top())));
        rect.max.y = rect.max.y.min(lowest);
        self.panel(rect);

        let inner = rect.shrink2(vec2(margin, 0.0)).with_max_y(rect.bottom() - 2.0 * GAP);
        let (title, rest) = inner.split_top_bottom_at_y(rect.top() + TITLE_HEIGHT);
        self.show_title(&sheet, title);
        self.menu.head = rest.with_min_y(rest.top() + GAP);
        self.menu.foot = rest.with_min_y(rest.bottom() - hint - foot + 1.5 * GAP);
        let top = self.menu.head.top() + head;
        let window = Rect::from_x_y_ranges(inner.x_range(), top..=(rest.bottom() - hint - foot).max(top));
        let result = self.scroll(window, contents);
        let text = self.take_hint();
        self.write(rest.with_min_y(rest.bottom() - hint + GAP), Align2::LEFT_CENTER, &text, HINT);
        self.menu.focus.heading.0 = sheet.title;
        result
    }

    /// At the left of a title's room. Returns what is left of that.
    pub fn back_button(&mut self, room: Rect) -> Rect {
        let button = Align2::LEFT_CENTER.anchor_size(room.left_center(), vec2(36.0, 36.0));
        self.menu.has_back_button = true;
        self.menu.zone = Zone::Title;
        if self.icon_button_at(button, Icon::Back, &t!("back")) {
            self.menu.nav = Some(Nav::Back);
        }
        self.menu.zone = Zone::Body;
        room.with_min_x(button.right() + 14.0)
    }

    fn show_title(&mut self, sheet: &Sheet, mut rect: Rect) {
        self.ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, GOLD.gamma_multiply(0.3)));
        rect.min.y += 4.0;
        if sheet.has_back_button {
            rect = self.back_button(rect);
        }
        self.gold_text(rect, &sheet.title, 25.0);
    }

    /// The bar goes in the sheet's margin.
    fn scroll<R>(&mut self, window: Rect, contents: impl FnOnce(&mut Page<'_>) -> R) -> R {
        let area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
        let area = area.vertical_scroll_offset(self.menu.focus.offset);
        let mut drawn = Rect::NOTHING;
        let (output, _) = self.within(window.with_max_x(window.right() + SCROLL_BAR), |page| {
            area.show(page.ui, |ui| {
                ui.set_clip_rect(window.expand2(vec2(SCROLL_BAR, 0.0)));
                ui.set_max_width(window.width());
                let result = contents(&mut Page { ui, menu: page.menu });
                drawn = ui.min_rect();
                result
            })
        });
        self.menu.heights.body = drawn.height().ceil();
        self.menu.focus.scrolled = Some((window.y_range(), drawn.y_range()));
        self.menu.focus.offset = output.state.clamped_offset().y;
        output.inner
    }
}
