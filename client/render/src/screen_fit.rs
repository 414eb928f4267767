//! How the picture lies in a window of any shape.

use glam::{IVec2, UVec2, Vec2};

use crate::{HEIGHT, Rect};

/// Outside these widths the picture gets black bars.
const WIDTHS: (f32, f32) = (960.0, 2400.0);

#[derive(Clone, Copy)]
pub struct ScreenFit {
    /// In device pixels.
    pub viewport: Rect,
    /// Device pixels for each logical one.
    pub scale: f32,
    /// Device pixels for each of the units that the system gives the mouse's place in.
    density: f32,
}

impl ScreenFit {
    /// For a window of so many pixels, which the system says is `units` wide.
    pub fn new((width, height): (u32, u32), units: u32) -> ScreenFit {
        let width = width.max(1);
        let height = height.max(1);
        let scale = (height as f32 / HEIGHT).min(width as f32 / WIDTHS.0);
        let shown = (width.min((WIDTHS.1 * scale) as u32), (HEIGHT * scale).round() as u32);
        let size = UVec2::from(shown).as_ivec2().max(IVec2::ONE);
        let viewport = Rect { corner: UVec2::new(width, height).as_ivec2() / 2 - size / 2, size };
        ScreenFit { viewport, scale, density: width as f32 / units.max(1) as f32 }
    }

    pub fn width(self) -> f32 {
        self.viewport.size.x as f32 / self.scale
    }

    pub fn to_picture(self, in_window: Vec2) -> Vec2 {
        (in_window * self.density - self.corner()) / self.scale
    }

    pub fn to_window(self, on_picture: Vec2) -> Vec2 {
        (on_picture * self.scale + self.corner()) / self.density
    }

    fn corner(self) -> Vec2 {
        self.viewport.corner.as_vec2()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_aims_where_it_points_at_any_size_and_density() {
        // The window in the system's units, its density, and the picture's width and top left.
        for (window, density, width, corner) in [
            ([640.0, 360.0], 1.0, 1280.0, [0.0, 0.0]),
            ([800.0, 600.0], 1.0, 960.0, [0.0, 0.0]),
            ([600.0, 900.0], 1.0, 960.0, [0.0, 225.0]),
            ([2560.0, 1080.0], 1.0, 1706.7, [0.0, 0.0]),
            ([5120.0, 1440.0], 1.0, 2400.0, [160.0, 0.0]),
            ([3840.0, 2160.0], 1.0, 1280.0, [0.0, 0.0]),
            ([1920.0, 1080.0], 2.0, 1280.0, [0.0, 0.0]),
            ([1280.0, 1024.0], 1.5, 960.0, [0.0, 32.0]),
        ] {
            let window = Vec2::from(window);
            let corner = Vec2::from(corner);
            let fit = ScreenFit::new((window * density).as_uvec2().into(), window.x as u32);
            let size = Vec2::new(width, HEIGHT);
            for (pointer, aim) in [(corner, Vec2::ZERO), (window - corner, size)] {
                assert!(fit.to_picture(pointer).abs_diff_eq(aim, 0.1), "{window}");
                assert!(fit.to_window(aim).abs_diff_eq(pointer, 0.1), "{window}");
            }
            let pixels = ((window - 2.0 * corner) * density).as_uvec2();
            assert_eq!(fit.viewport.size, pixels.as_ivec2());
        }
    }
}
