//! Baked pixels, ready to become a texture.

use glam::IVec2;
use resvg::tiny_skia::Rect;

/// An image of at least 1×1 device pixels.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub width: u32,
    pub height: u32,
    /// The point to put at the thing's position, from the top left. It may lie outside the image.
    pub pivot: IVec2,
    /// Straight-alpha RGBA, row by row from the top.
    pub pixels: Vec<u8>,
}

impl Sprite {
    /// One clear pixel, for a drawing with nothing visible.
    pub(crate) fn blank() -> Self {
        Self { width: 1, height: 1, pivot: IVec2::ZERO, pixels: vec![0; 4] }
    }

    /// What it covers, from its pivot.
    pub(crate) fn area(&self) -> Option<Rect> {
        let corner = -self.pivot.as_vec2();
        Rect::from_xywh(corner.x, corner.y, self.width as f32, self.height as f32)
    }

    /// Flipped left to right about the pivot.
    pub fn mirrored(mut self) -> Self {
        let (pixels, _) = self.pixels.as_chunks_mut::<4>();
        pixels.chunks_mut(self.width as usize).for_each(<[_]>::reverse);
        self.pivot.x = self.width as i32 - self.pivot.x;
        self
    }

    /// Whether the sprite can be copied to the screen without blending.
    pub fn is_opaque(&self) -> bool {
        self.alphas().all(|alpha| alpha == 255)
    }

    /// Gives each clear pixel the colour of a visible neighbour.
    ///
    /// Stretching a sprite mixes neighbouring pixels, and clear black would leave a dark fringe.
    pub(crate) fn with_bled_edges(mut self) -> Self {
        let width = self.width as usize;
        let (pixels, _) = self.pixels.as_chunks_mut::<4>();
        for at in 0..pixels.len() {
            if pixels[at][3] > 0 {
                continue;
            }
            let around = [at.wrapping_sub(1), at + 1, at.wrapping_sub(width), at + width];
            let visible = around.iter().filter_map(|&at| pixels.get(at)).find(|pixel| pixel[3] > 0);
            if let Some(&[r, g, b, _]) = visible {
                pixels[at] = [r, g, b, 0];
            }
        }
        self
    }

    pub fn alphas(&self) -> impl Iterator<Item = u8> {
        self.pixels.chunks_exact(4).map(|pixel| pixel[3])
    }
}

/// Leaves out the pixels, which would bury a failed assertion.
impl std::fmt::Debug for Sprite {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Sprite({}x{}, pivot {})", self.width, self.height, self.pivot)
    }
}
