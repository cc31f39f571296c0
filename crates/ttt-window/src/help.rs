//! The rules, and then the keys.

use egui::{Id, Rect, Role, Ui, pos2, vec2};
use ttt_session::view::{Help, Shape};
use ttt_session::{Command, Input};

use crate::frame_context::FrameContext;
use crate::sheet::Sheet;
use crate::widgets::{Text, name};

pub(crate) fn show(ui: &mut Ui, cx: &mut FrameContext, help: &Help, window: Rect) {
    let (palette, scale, id) = (cx.palette, cx.scale, Id::unique("help"));
    let sheet =
        Sheet { shape: Shape::Sheet, title: &help.title, close: Some((id, &help.close)), window };
    let (inset, width) = (4.0 * scale, sheet.width(cx) - 8.0 * scale);
    let rules = Text::new(&help.rules, 17.0 * scale, palette.ink).left().wrapped();
    let rules_rect = Rect::from_min_size(pos2(inset, 0.0), vec2(width, rules.height(ui, width)));

    let (column, mut top) = ((width * 0.3).max(108.0 * scale), rules_rect.bottom() + 16.0 * scale);
    let mut lines = Vec::new();
    for (keys, does) in &help.keys {
        let key_text = Text::new(keys, 14.0 * scale, palette.accent).bold().left().wrapped();
        let does_text = Text::new(does, 14.0 * scale, palette.faint_ink).left().wrapped();
        let height =
            key_text.height(ui, column).max(does_text.height(ui, width - column)) + 9.0 * scale;
        let rect = Rect::from_min_size(pos2(inset, top), vec2(width, height));
        lines.push((rect, key_text, does_text, format!("{keys}: {does}")));
        top += height;
    }

    let areas = sheet.show(ui, cx, top, 0.0);
    areas.show_body(ui, cx, id, |ui, _, offset| {
        name(ui, rules.paint(ui, rules_rect.translate(offset)), "rules", Role::Label, &help.rules);
        for (rect, key_text, does_text, words) in lines {
            let rect = rect.translate(offset);
            let (left, right) = rect.split_left_right_at_x(rect.left() + column);
            ui.painter().hline(rect.x_range(), rect.top(), (1.0, palette.line));
            key_text.paint(ui, left);
            does_text.paint(ui, right);
            name(ui, rect, &words, Role::Label, &words);
        }
    });
    if areas.is_closed {
        cx.inputs.push(Input::Command(Command::Help));
    }
}
