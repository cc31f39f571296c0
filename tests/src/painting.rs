//! Painting egui's triangles without a graphics card, so that a snapshot needs no display.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use eframe::egui::epaint::{ImageDelta, Primitive, Vertex};
use eframe::egui::{
    ClippedPrimitive, ColorImage, ImageData, Pos2, Rect, TextureId, TexturesDelta, pos2,
};
use egui_kittest::{Harness, TestRenderer};
use image::RgbImage;

/// The textures that a harness has been given. Its clones share them.
#[derive(Clone, Default)]
pub struct Textures(Rc<RefCell<HashMap<TextureId, ColorImage>>>);

impl TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.0.borrow_mut();
        for (id, changes) in delta.set.drain() {
            for ImageDelta { image: ImageData::Color(patch), pos, .. } in changes {
                let Some([left, top]) = pos else {
                    textures.insert(id, (*patch).clone());
                    continue;
                };
                let texture = textures.get_mut(&id).unwrap();
                for (index, &pixel) in patch.pixels().iter().enumerate() {
                    texture[(left + index % patch.width(), top + index / patch.width())] = pixel;
                }
            }
        }
        delta.free.clear();
    }
}

impl Textures {
    /// Paints a harness's last frame, at one pixel to a point.
    pub fn last_frame<State>(&self, harness: &Harness<State>) -> RgbImage {
        let primitives = &harness.ctx.tessellate(harness.output().shapes.clone(), 1.0);
        let size = harness.ctx.content_rect().size();
        let (textures, mut image) = (self.0.borrow(), RgbImage::new(size.x as u32, size.y as u32));
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { panic!("ttt draws only meshes") };
            let clip = clip_rect.intersect(Rect::from_min_size(Pos2::ZERO, size));
            for triangle in mesh.triangles() {
                let corners = triangle.map(|index| mesh.vertices[index as usize]);
                paint_triangle(&mut image, clip, corners, &textures[&mesh.texture_id]);
            }
        }
        image
    }
}

fn paint_triangle(image: &mut RgbImage, clip: Rect, corners: [Vertex; 3], texture: &ColorImage) {
    let [a, b, c] = corners.map(|corner| corner.pos);
    let area = |p: Pos2, q: Pos2, r: Pos2| (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    let (whole, bounds) =
        (area(a, b, c), Rect::from_points(&[a, b, c]).expand(0.5).intersect(clip));
    let colours = corners.map(|corner| corner.color.to_array().map(f32::from));
    for y in bounds.top().round() as u32..bounds.bottom().round() as u32 {
        for x in bounds.left().round() as u32..bounds.right().round() as u32 {
            // Just off the pixel's middle, so that it lies on no edge that two triangles share.
            let at = pos2(x as f32 + 0.503, y as f32 + 0.4983);
            let [u, v, w] =
                [area(at, b, c) / whole, area(a, at, c) / whole, area(a, b, at) / whole];
            if u >= 0.0 && v >= 0.0 && w >= 0.0 {
                let uv = corners[0].uv.to_vec2() * u
                    + corners[1].uv.to_vec2() * v
                    + corners[2].uv.to_vec2() * w;
                let place = |part: f32, side: usize| ((part * side as f32) as usize).min(side - 1);
                let texel = texture[(place(uv.x, texture.width()), place(uv.y, texture.height()))];
                let channel = |n: usize| {
                    (colours[0][n] * u + colours[1][n] * v + colours[2][n] * w)
                        * f32::from(texel[n])
                        / 255.0
                };
                let kept = 1.0 - channel(3) / 255.0;
                for (n, value) in image.get_pixel_mut(x, y).0.iter_mut().enumerate() {
                    *value = (channel(n) + f32::from(*value) * kept).round() as u8;
                }
            }
        }
    }
}
