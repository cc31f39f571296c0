//! Icons, drawn as strokes so that they are sharp at any size.

use std::f32::consts::TAU;

use egui::{Atom, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use ttt_session::Command;

pub(super) const ICON_SIZE: f32 = 18.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Icon {
    Grid,
    Undo,
    Redo,
    Spark,
    Plus,
    Minus,
    Menu,
    Question,
    Sound,
    Muted,
    Cross,
    Tick,
    Play,
    Globe,
    Left,
    Right,
    Up,
    Down,
}

impl Icon {
    pub(crate) fn of(command: Command, is_on: bool) -> Option<Self> {
        Some(match command {
            Command::Setup => Self::Grid,
            Command::Undo => Self::Undo,
            Command::Redo => Self::Redo,
            Command::Hint | Command::Review => Self::Spark,
            Command::New => Self::Plus,
            Command::Resume | Command::Replay | Command::PlayOn => Self::Play,
            Command::Menu => Self::Menu,
            Command::Help => Self::Question,
            Command::Sound if is_on => Self::Sound,
            Command::Sound => Self::Muted,
            _ => return None,
        })
    }

    /// Makes it a part of a button, in the colour of the button's text.
    pub(super) fn atom(self, scale: f32) -> Atom<'static> {
        Atom::paint(Vec2::splat(ICON_SIZE * scale), move |ui, to| {
            self.paint(ui.painter(), to.rect, to.fallback_text_color)
        })
    }

    pub(crate) fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let unit = rect.size().min_elem() / 20.0;
        for stroke in self.strokes() {
            let points = stroke.into_iter().map(|point| rect.center() + point * unit).collect();
            paint_stroke(painter, points, unit * 2.1, colour);
        }
    }

    /// The strokes, in a square that reaches 10 from its middle.
    fn strokes(self) -> Vec<Vec<Vec2>> {
        let line =
            |points: &[(f32, f32)]| points.iter().map(|&(x, y)| vec2(x, y)).collect::<Vec<_>>();
        let changed = |icon: Self, change: fn(Vec2) -> Vec2| -> Vec<Vec<Vec2>> {
            icon.strokes()
                .into_iter()
                .map(|stroke| stroke.into_iter().map(change).collect())
                .collect()
        };
        let speaker = || {
            let cone = [
                (-9.0, -3.0),
                (-5.5, -3.0),
                (-1.0, -7.0),
                (-1.0, 7.0),
                (-5.5, 3.0),
                (-9.0, 3.0),
                (-9.0, -3.0),
            ];
            cone.windows(2).map(line).collect::<Vec<_>>()
        };
        match self {
            Self::Grid => [-3.2, 3.2]
                .into_iter()
                .flat_map(|at| [line(&[(at, -8.0), (at, 8.0)]), line(&[(-8.0, at), (8.0, at)])])
                .collect(),
            Self::Undo => {
                let bend = [
                    line(&[(-7.0, -3.0)]),
                    arc(vec2(2.5, 2.0), 5.0, -0.25, 0.25),
                    line(&[(-2.0, 7.0)]),
                ];
                vec![bend.concat(), line(&[(-3.5, -7.0), (-7.5, -3.0), (-3.5, 1.0)])]
            }
            Self::Redo => changed(Self::Undo, |point| vec2(-point.x, point.y)),
            Self::Spark => {
                let corner = |n: usize| Vec2::angled(TAU * n as f32 / 8.0) * [8.5, 3.0][n % 2];
                (0..8).map(|n| vec![corner(n), corner(n + 1)]).collect()
            }
            Self::Plus => [Self::Minus.strokes(), changed(Self::Minus, Vec2::rot90)].concat(),
            Self::Minus => vec![line(&[(-7.0, 0.0), (7.0, 0.0)])],
            Self::Menu => [-6.0, 0.0, 6.0].map(|y| line(&[(-8.0, y), (8.0, y)])).into(),
            Self::Question => {
                let hook = [arc(vec2(0.0, -4.0), 4.3, -0.5, 0.17), line(&[(0.0, 1.5), (0.0, 3.2)])];
                vec![hook.concat(), line(&[(0.0, 7.4), (0.0, 7.8)])]
            }
            Self::Sound => {
                [speaker(), [4.5, 8.5].map(|radius| arc(Vec2::ZERO, radius, -0.12, 0.12)).into()]
                    .concat()
            }
            Self::Muted => {
                [speaker(), changed(Self::Cross, |point| point * 0.45 + vec2(6.3, 0.0))].concat()
            }
            Self::Cross => {
                vec![line(&[(-6.0, -6.0), (6.0, 6.0)]), line(&[(6.0, -6.0), (-6.0, 6.0)])]
            }
            Self::Tick => vec![line(&[(-6.5, 0.5), (-2.0, 5.0), (6.5, -5.0)])],
            Self::Play => {
                [(-5.0, -7.0), (7.0, 0.0), (-5.0, 7.0), (-5.0, -7.0)].windows(2).map(line).collect()
            }
            Self::Globe => {
                let ring = [0.0, 0.5].map(|from| arc(Vec2::ZERO, 8.5, from, from + 0.5));
                let squeeze =
                    |half: &Vec<Vec2>| half.iter().map(|it| vec2(it.y * 0.42, it.x)).collect();
                let meridians = ring.iter().map(squeeze).collect::<Vec<_>>();
                [ring.into(), meridians, vec![line(&[(-8.0, 0.0), (8.0, 0.0)])]].concat()
            }
            Self::Down => vec![line(&[(-5.5, -2.5), (0.0, 3.0), (5.5, -2.5)])],
            Self::Up => changed(Self::Down, |point| -point),
            Self::Right => changed(Self::Down, |point| vec2(point.y, point.x)),
            Self::Left => changed(Self::Right, |point| -point),
        }
    }
}

/// Part of a circle, between two angles that are given in turns.
fn arc(centre: Vec2, radius: f32, from: f32, to: f32) -> Vec<Vec2> {
    let point = |step: u8| {
        centre + radius * Vec2::angled(TAU * (from + (to - from) * f32::from(step) / 12.0))
    };
    (0..=12).map(point).collect()
}

/// A line with round ends.
pub(crate) fn paint_stroke(painter: &Painter, points: Vec<Pos2>, width: f32, colour: Color32) {
    for end in [points.first(), points.last()].into_iter().flatten() {
        painter.circle_filled(*end, width / 2.0, colour);
    }
    painter.line(points, Stroke::new(width, colour));
}

/// The outline of something that is not there yet.
pub(crate) fn paint_dashed_frame(painter: &Painter, rect: Rect, stroke: Stroke) {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let (path, dash) = ([&corners[..], &corners[..1]].concat(), rect.width() / 7.0);
    painter.extend(Shape::dashed_line(&path, stroke, dash, dash));
}
