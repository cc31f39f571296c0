//! Keeping each portrait's triangles from one frame to the next, for a board has up to ninety.

use std::sync::Arc;

use egui::cache::{ComputerMut, FrameCache};
use egui::emath::OrderedFloat;
use egui::epaint::Tessellator;
use egui::{Mesh, Rect, Shape, Ui, pos2};
use ttt_session::deck::President;

use super::portrait::art;

/// A president, the sides of a rectangle, and the pixels to a point.
type Key = (President, [OrderedFloat<f32>; 5]);

#[derive(Default)]
struct MeshMaker;

impl ComputerMut<Key, Arc<Mesh>> for MeshMaker {
    fn compute(&mut self, (president, numbers): Key) -> Arc<Mesh> {
        let [left, top, right, bottom, pixels] = numbers.map(OrderedFloat::into_inner);
        let shapes = art(Rect::from_min_max(pos2(left, top), pos2(right, bottom)), president);
        let mut mesh = Mesh::default();
        // With no use of the font texture, the mesh stays right when that texture changes.
        Tessellator::new(pixels, Default::default(), [1, 1], Vec::new())
            .tessellate_shape(Shape::Vec(shapes), &mut mesh);
        Arc::new(mesh)
    }
}

/// Fills a rectangle with the art of a president's card.
pub(crate) fn paint(ui: &Ui, rect: Rect, president: President) {
    let numbers = [rect.left(), rect.top(), rect.right(), rect.bottom(), ui.pixels_per_point()];
    let mesh = ui.memory_mut(|memory| {
        let cache = memory.caches.cache::<FrameCache<Arc<Mesh>, MeshMaker>>();
        Arc::clone(cache.get((president, numbers.map(OrderedFloat))))
    });
    ui.painter().with_clip_rect(rect).add(Shape::Mesh(mesh));
}
