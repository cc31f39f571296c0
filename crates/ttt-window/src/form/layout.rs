//! Where the words and controls of a form go.

use egui::{Rect, Ui, pos2, vec2};
use ttt_session::room::{Invitation, QrCode};
use ttt_session::view::{Control, Kind, Row, RowStyle, Scene};

use super::controls;
use crate::frame_context::{FrameContext, TARGET};
use crate::widgets::Text;

const GAP: f32 = 8.0;
const LABEL_WIDTH: f32 = 150.0;
/// In a narrower form than this, labels stand above their controls.
const NARROW: f32 = 480.0;
const NARROWEST_LINE: f32 = 150.0;

/// Something to draw.
pub(super) enum Part<'a> {
    Words(Text<'a>, &'a str),
    Picture(&'a Scene),
    Code(&'a QrCode),
    /// The ground under choices that stand side by side.
    Track,
    Control(&'a Control, RowStyle),
}

/// The parts of some rows, measured from the form's top left corner.
pub(super) struct Layout<'a> {
    pub(super) parts: Vec<(Rect, Part<'a>)>,
    pub(super) height: f32,
    width: f32,
    scale: f32,
}

impl<'a> Layout<'a> {
    pub(super) fn new(
        ui: &Ui,
        cx: &FrameContext,
        invitation: Option<&'a Invitation>,
        rows: &'a [Row],
        width: f32,
    ) -> Self {
        let mut layout = Self { parts: Vec::new(), height: 0.0, width, scale: cx.scale };
        invitation.into_iter().for_each(|invitation| layout.invitation(ui, cx, invitation));
        for (row, next) in rows.iter().zip(rows.iter().skip(1).map(Some).chain([None])) {
            let (scale, palette) = (cx.scale, cx.palette);
            match row.style {
                RowStyle::Labelled => layout.labelled(ui, cx, row),
                RowStyle::Tiles => layout.tiles(row),
                RowStyle::Item => {
                    let line = layout.take(TARGET * scale);
                    row.controls.iter().for_each(|control| layout.place(line, control, row.style));
                }
                RowStyle::Entry => layout.entry(ui, cx, row),
                RowStyle::Heading => layout.paragraph(
                    ui,
                    Text::new(&row.label, 14.0 * scale, palette.faint_ink).bold(),
                    row,
                ),
                RowStyle::Text => {
                    layout.paragraph(ui, Text::new(&row.label, 15.0 * scale, palette.ink), row)
                }
            }
            // The lines of a list touch.
            if next.is_some_and(|next| (row.style, next.style) != (RowStyle::Item, RowStyle::Item))
            {
                layout.height += GAP * scale;
            }
        }
        layout
    }

    fn take(&mut self, height: f32) -> Rect {
        self.height += height;
        Rect::from_min_size(pos2(0.0, self.height - height), vec2(self.width, height))
    }

    fn place(&mut self, rect: Rect, control: &'a Control, style: RowStyle) {
        self.parts.push((rect, Part::Control(control, style)));
    }

    fn is_narrow(&self) -> bool {
        self.width < NARROW * self.scale
    }

    fn paragraph(&mut self, ui: &Ui, text: Text<'a>, row: &'a Row) {
        let (text, inset) = (text.left().wrapped(), 4.0 * self.scale);
        let rect = self.take(text.height(ui, self.width - 2.0 * inset) + 2.0 * inset).shrink(inset);
        self.parts.push((rect, Part::Words(text, &row.label)));
    }

    fn invitation(&mut self, ui: &Ui, cx: &FrameContext, invitation: &'a Invitation) {
        let side = (ui.ctx().content_rect().height() * 0.4).min(self.width);
        if let Some(code) = &invitation.code {
            let room = self.take(side);
            self.parts.push((room, Part::Code(code)));
        }
        let room = self.take(TARGET * self.scale);
        let link = Text::new(&invitation.link, 18.0 * self.scale, cx.palette.ink).bold();
        let link = link.shrunk(ui, room.size(), 12.0).rows(3).shrunk(ui, room.size(), 11.0);
        self.parts.push((room, Part::Words(link, &invitation.link)));
    }

    fn tiles(&mut self, row: &'a Row) {
        if self.is_narrow() {
            return self.tile_lines(row, 0.0, 2, 58.0 * self.scale);
        }
        self.tile_lines(row, 0.0, row.controls.len().clamp(1, 4), 150.0 * self.scale);
        self.height += GAP * self.scale;
    }

    fn tile_lines(&mut self, row: &'a Row, indent: f32, columns: usize, height: f32) {
        let gap = GAP * self.scale;
        for tiles in row.controls.chunks(columns) {
            let line = self.take(height).with_min_x(indent);
            let width = (line.width() + gap) / columns as f32 - gap;
            self.spread(line, tiles, &vec![width; tiles.len()], gap, row.style);
            self.height += gap;
        }
        self.height -= gap;
    }

    fn entry(&mut self, ui: &Ui, cx: &FrameContext, row: &'a Row) {
        let (scale, gap) = (self.scale, GAP * self.scale);
        let widths: Vec<f32> =
            row.controls.iter().map(|control| controls::width(ui, scale, control)).collect();
        let line = self.take(56.0 * scale);
        let (picture, mut words) = line.split_left_right_at_x(line.height());
        words = words.with_min_x(words.left() + 1.5 * gap);
        let buttons = if self.is_narrow() {
            self.take(TARGET * scale).with_min_x(words.left())
        } else {
            words = words
                .with_max_x(line.right() - widths.iter().map(|width| width + gap).sum::<f32>());
            line.with_min_x(words.right() + gap).shrink2(vec2(0.0, 6.0 * scale))
        };
        self.parts
            .extend(row.picture.as_ref().map(|scene| (picture.shrink(2.0), Part::Picture(scene))));
        let label = Text::new(&row.label, 15.0 * scale, cx.palette.ink).bold().left();
        let more = Text::new(&row.detail, 13.0 * scale, cx.palette.faint_ink).left();
        let [label, more] = [label, more].map(|text| text.squeezed(ui, words.size(), 11.0));
        let [upper, lower] = [label, more].map(|text| text.height(ui, words.width()) + 3.0 * scale);
        let both = Rect::from_center_size(words.center(), vec2(words.width(), upper + lower));
        let (title, detail) = both.split_top_bottom_at_y(both.top() + upper);
        self.parts.push((title, Part::Words(label, &row.label)));
        self.parts.push((detail, Part::Words(more, &row.detail)));
        self.spread(buttons, &row.controls, &widths, gap, row.style);
    }

    fn labelled(&mut self, ui: &Ui, cx: &FrameContext, row: &'a Row) {
        let (scale, target) = (self.scale, TARGET * self.scale);
        let label = Text::new(&row.label, 15.0 * scale, cx.palette.ink).bold().left();
        let indent = match &row.controls[..] {
            _ if !self.is_narrow() => LABEL_WIDTH * scale,
            [stepper @ Control { kind: Kind::Stepper { .. }, .. }] => {
                self.width - controls::width(ui, scale, stepper)
            }
            _ => 0.0,
        };
        if !row.label.is_empty() {
            let beside = Rect::from_min_size(pos2(0.0, self.height), vec2(indent, target));
            let rect = if indent > 0.0 { beside } else { self.take(24.0 * scale) };
            let rect = rect.with_min_x(4.0 * scale);
            self.parts.push((rect, Part::Words(label.shrunk(ui, rect.size(), 11.0), &row.label)));
        }
        let room = self.width - indent;
        let mut widths: Vec<f32> =
            row.controls.iter().map(|control| controls::width(ui, scale, control)).collect();
        match row.controls.first().map(|control| &control.kind) {
            Some(Kind::Choice { picture: Some(_), .. }) => {
                let columns = if self.is_narrow() { 2 } else { 3 };
                self.tile_lines(row, indent, columns, 58.0 * scale);
            }
            Some(Kind::Choice { .. })
                if widths.len() == 4 && widths.iter().sum::<f32>() > 1.15 * room =>
            {
                let lines = self.take(2.0 * target).with_min_x(indent);
                self.parts.push((lines, Part::Track));
                let (upper, lower) = lines.split_top_bottom_at_fraction(0.5);
                for (line, controls) in [upper, lower].into_iter().zip(row.controls.chunks(2)) {
                    self.spread(line, controls, &[room / 2.0; 2], 0.0, row.style);
                }
            }
            Some(Kind::Choice { .. }) => {
                let line = self.take(target).with_min_x(indent);
                let spare = (room - widths.iter().sum::<f32>()) / widths.len() as f32;
                let is_roomy = widths.iter().all(|width| width * widths.len() as f32 <= room);
                let equal = room / widths.len() as f32;
                let keeps_targets = widths.iter().all(|width| width + spare >= target);
                widths.iter_mut().for_each(|width| {
                    *width = if is_roomy || !keeps_targets { equal } else { *width + spare }
                });
                self.parts.push((line, Part::Track));
                self.spread(line, &row.controls, &widths, 0.0, row.style);
            }
            _ => self.flow(row, widths, indent),
        }
    }

    /// Lays controls out in as many lines as they need. A line of text takes what is left over.
    fn flow(&mut self, row: &'a Row, mut widths: Vec<f32>, indent: f32) {
        let (gap, room) = (6.0 * self.scale, self.width - indent);
        let is_line = |control: &Control| matches!(control.kind, Kind::Text { .. });
        for (control, width) in row.controls.iter().zip(&mut widths) {
            *width = if is_line(control) { NARROWEST_LINE * self.scale } else { width.min(room) };
        }
        let (mut controls, mut widths) = (&row.controls[..], &mut widths[..]);
        while !controls.is_empty() {
            let used = |widths: &[f32]| widths.iter().map(|width| width + gap).sum::<f32>() - gap;
            let count =
                (1..=widths.len()).rfind(|&count| used(&widths[..count]) <= room).unwrap_or(1);
            if let Some(place) = controls[..count].iter().position(is_line) {
                widths[place] += room - used(&widths[..count]);
            }
            let line = self.take(TARGET * self.scale).with_min_x(indent);
            self.spread(line, &controls[..count], widths, gap, row.style);
            (controls, widths) = (&controls[count..], &mut widths[count..]);
            self.height += if controls.is_empty() { 0.0 } else { gap };
        }
    }

    fn spread(
        &mut self,
        line: Rect,
        controls: &'a [Control],
        widths: &[f32],
        gap: f32,
        style: RowStyle,
    ) {
        let mut left = line.left();
        for (control, width) in controls.iter().zip(widths) {
            self.place(line.with_min_x(left).with_max_x(left + width), control, style);
            left += width + gap;
        }
    }
}
