//! The controls of a form that hold a value: lines of text, and steppers.

use egui::accesskit::Action;
use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{
    Align, Align2, EventFilter, FontId, Frame, Id, Key, Margin, Modifiers, Rect, Response, Role,
    Sense, StrokeKind, TextBuffer, TextEdit, Ui, WidgetInfo, vec2,
};
use ttt_session::Input;
use ttt_session::control::{Edit, Step};
use ttt_session::view::{Control, Kind, Label};

use crate::frame_context::{FrameContext, TARGET};
use crate::widgets::{Button, Icon, Text, focus_ring, in_visual_order, interact};

pub(super) const STEPPER_WIDTH: f32 = 148.0;
/// From the edge of a line of text to its first letter.
const INSET: f32 = 12.0;
const SECONDS_TO_REPEAT: f64 = 0.4;
const SECONDS_BETWEEN_REPEATS: f64 = 0.09;

/// Left and Right stay in a field, and Up and Down leave it.
const OWN_KEYS: EventFilter =
    EventFilter { horizontal_arrows: true, vertical_arrows: false, tab: false, escape: false };

pub(super) fn line(ui: &mut Ui, cx: &mut FrameContext, rect: Rect, control: &Control) {
    let Kind::Text { value, placeholder, enter } = &control.kind else { return };
    let has_focus = ui.memory(|memory| memory.has_focus(Id::unique(control.id)));
    let edge = if has_focus { (2.0 * cx.scale, cx.palette.accent) } else { (1.5, cx.palette.rule) };
    ui.painter().rect(rect, 10.0 * cx.scale, cx.palette.paper, edge, StrokeKind::Inside);
    if value.is_empty() {
        let room = rect.shrink2(vec2(INSET * cx.scale, 0.0));
        let text = Text::new(placeholder, 15.0 * cx.scale, cx.palette.faint_ink).left();
        text.squeezed(ui, room.size(), 11.0).paint(ui, room);
    }
    let response = text_field(ui, cx, rect, control, value, Align::Min);
    ui.accesskit_node_builder(response.id, |node| node.set_placeholder(placeholder.as_str()));
    if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        cx.inputs.extend(enter.clone().map(Input::Edit));
        response.request_focus();
    }
}

pub(super) fn stepper(ui: &mut Ui, cx: &mut FrameContext, rect: Rect, control: &Control) {
    let Kind::Stepper { value, unit, less, more } = &control.kind else { return };
    let (id, scale, target) = (Id::unique(control.id), cx.scale, TARGET * cx.scale);
    let middle = rect.with_min_x(rect.left() + target).with_max_x(rect.right() - target);
    ui.painter().rect(
        rect,
        10.0 * scale,
        cx.palette.paper,
        (1.5, cx.palette.line),
        StrokeKind::Inside,
    );
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let icons = if unit.is_some() { [Icon::Minus, Icon::Plus] } else { [Icon::Left, Icon::Right] };
    let mut stepped = false;
    for (edit, step, icon, area, key, action) in [
        (
            less,
            Step::Less,
            icons[0],
            rect.with_max_x(middle.left()),
            Key::ArrowLeft,
            Action::Decrement,
        ),
        (
            more,
            Step::More,
            icons[1],
            rect.with_min_x(middle.right()),
            Key::ArrowRight,
            Action::Increment,
        ),
    ] {
        let name = cx.view.language.text(Label::Arrow {
            name: control.name.clone(),
            value: value.clone(),
            step,
        });
        let by_keys = if has_focus {
            ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key))
        } else {
            0
        };
        let by_request = ui.input(|input| input.num_accesskit_action_requests(id, action));
        let by_arrow = arrow(ui, cx, id.with(step), area, Button::icon(icon, &name), edit);
        for _ in 0..by_keys + by_request + usize::from(by_arrow) {
            cx.inputs.extend(edit.clone().map(Input::Edit));
            stepped = true;
        }
    }
    match unit {
        Some(unit) => number(ui, cx, middle, control, value, unit, stepped),
        None => {
            let info = || WidgetInfo::labeled(Role::SpinButton, true, &control.name);
            let response = interact(ui, cx, id, middle, Sense::click(), info);
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id, OWN_KEYS));
            ui.accesskit_node_builder(id, |node| node.set_value(value.as_str()));
            Text::new(value, 14.0 * scale, cx.palette.ink)
                .shrunk(ui, middle.size(), 10.0)
                .paint(ui, middle);
            focus_ring(ui, cx, response.as_ref(), 6.0 * scale);
        }
    }
    ui.accesskit_node_builder(id, |node| {
        [Action::Decrement, Action::Increment]
            .into_iter()
            .for_each(|action| node.add_action(action))
    });
}

fn number(
    ui: &mut Ui,
    cx: &mut FrameContext,
    rect: Rect,
    control: &Control,
    value: &str,
    unit: &str,
    stepped: bool,
) {
    let unit = Text::new(unit, 15.0 * cx.scale, cx.palette.faint_ink).left();
    let (figures, after) = rect.split_left_right_at_x(rect.right() - unit.width(ui) * 1.5);
    unit.paint(ui, after);
    let response = text_field(ui, cx, figures, control, value, Align::Center);
    if response.has_focus() {
        ui.painter().rect_stroke(
            rect,
            4.0 * cx.scale,
            (2.0 * cx.scale, cx.palette.accent),
            StrokeKind::Inside,
        );
    }
    let by_enter = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    // A press elsewhere is an edit of its own, which finishes the number too.
    if response.lost_focus() && cx.shows_focus {
        cx.inputs.push(Input::Edit(control.id.press()));
    }
    if by_enter {
        response.request_focus();
    }
    // What is typed takes the place of the whole number.
    if (response.gained_focus() || response.clicked() || stepped || by_enter)
        && let Some(mut state) = TextEdit::load_state(ui.ctx(), response.id)
    {
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(value.len() + 1));
        state.cursor.set_char_range(Some(all));
        state.store(ui.ctx(), response.id);
    }
}

fn text_field(
    ui: &mut Ui,
    cx: &mut FrameContext,
    rect: Rect,
    control: &Control,
    value: &str,
    align: Align,
) -> Response {
    let mut text = value.to_owned();
    let inset = if align == Align::Min { (INSET * cx.scale) as i8 } else { 0 };
    let font = FontId::proportional((15.0 * cx.scale).round());
    let ink = cx.palette.ink;
    let mut layouter = |ui: &Ui, line: &dyn TextBuffer, _| {
        let job = LayoutJob::simple_singleline(line.as_str().to_owned(), font.clone(), ink);
        let seen = in_visual_order(ui, job.clone());
        // The cursor counts letters, so none may be joined into one.
        let is_as_long = seen.text.chars().count() == job.text.chars().count();
        ui.painter().layout_job(if is_as_long { seen } else { job })
    };
    let widget = TextEdit::singleline(&mut text)
        .layouter(&mut layouter)
        .id(Id::unique(control.id))
        .font(font.clone())
        .frame(Frame::NONE.inner_margin(Margin::symmetric(inset, 0)))
        .align(Align2([align, Align::Center]))
        .event_filter(OWN_KEYS);
    let response = ui.place(rect, widget).accessible_name(&control.name);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.changed() {
        cx.inputs.push(Input::Edit(control.id.type_in(text)));
    }
    response
}

/// Says whether the arrow takes a step now, which it does again and again while it is held.
fn arrow(
    ui: &Ui,
    cx: &FrameContext,
    id: Id,
    rect: Rect,
    button: Button,
    edit: &Option<Edit>,
) -> bool {
    let button = Button { enabled: edit.is_some(), ..button };
    // Tab stops at the value between the arrows, where Left and Right take the steps.
    let info = || WidgetInfo::labeled(Role::Button, button.enabled, button.name);
    let Some(response) = interact(ui, cx, id, rect, Sense::CLICK, info) else { return false };
    button.paint(ui, cx, rect, Some(&response));

    let now = ui.input(|input| input.time);
    let held: Option<(f64, bool)> = ui.data_mut(|data| data.remove_temp(id));
    let (next, has_repeated) = held.unwrap_or((now + SECONDS_TO_REPEAT, false));
    if !response.is_pointer_button_down_on() || edit.is_none() {
        return response.clicked() && !has_repeated;
    }
    let is_due = now >= next;
    let next = if is_due { now + SECONDS_BETWEEN_REPEATS } else { next };
    ui.data_mut(|data| data.insert_temp(id, (next, has_repeated || is_due)));
    ui.request_repaint_after_secs((next - now) as f32);
    is_due
}
