//! The size at which the window opens.

use eframe::egui::{Vec2, ViewportBuilder, vec2};
use ttt_session::view::Scene;
use ttt_session::{ARENA_HEIGHT, ARENA_WIDTH, View};
use ttt_window::USUAL_SIZE;
use winit::dpi::LogicalSize;
use winit::window::Window;

const SMALLEST: Vec2 = vec2(320.0, 320.0);
/// How much of the screen the window may open on, which leaves room for its frame and a task bar.
const MOST_OF_SCREEN: Vec2 = vec2(0.96, 0.86);

/// The window, at the size that the player left it.
pub(crate) fn viewport(view: &View, left_at: Option<[u32; 2]>) -> ViewportBuilder {
    let left_at = left_at.map(|[width, height]| vec2(width as f32, height as f32).max(SMALLEST));
    let size = match view.scene {
        _ if !view.bare => left_at.unwrap_or(USUAL_SIZE),
        // The numbers in the title are then pixels, as they are in a student's window.
        Scene::Arena(_) => vec2(ARENA_WIDTH as f32, ARENA_HEIGHT as f32),
        _ => Vec2::splat(540.0),
    };
    ViewportBuilder::default()
        .with_title(&view.title)
        .with_app_id("ttt-gui")
        .with_icon(ttt_window::icon())
        .with_inner_size(size)
        .with_min_inner_size(if view.bare { Vec2::splat(160.0) } else { SMALLEST })
}

/// Shrinks a window that would overhang its screen, and gives its size.
pub(crate) fn fit_to_screen(window: &Window) -> Vec2 {
    let points = |size: LogicalSize<f32>| vec2(size.width, size.height);
    let size = points(window.inner_size().to_logical(window.scale_factor()));
    let screen = window.current_monitor().or_else(|| window.available_monitors().next());
    let screen = screen.map(|screen| points(screen.size().to_logical(screen.scale_factor())));
    let fitted =
        screen.map_or(size, |screen| size.min((screen * MOST_OF_SCREEN).floor().max(SMALLEST)));
    if fitted != size {
        let _ = window.request_inner_size(LogicalSize::new(fitted.x, fitted.y));
    }
    fitted
}
