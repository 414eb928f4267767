//! An SDL texture that keeps its renderer alive, and so needs no lifetime.

use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use sdl2::render::Texture;

use crate::window::SharedCanvas;

pub struct OwnedTexture {
    texture: ManuallyDrop<Texture>,
    _canvas: SharedCanvas,
}

impl OwnedTexture {
    /// The texture must have been made by this canvas.
    pub fn new(texture: Texture, canvas: &SharedCanvas) -> OwnedTexture {
        OwnedTexture { texture: ManuallyDrop::new(texture), _canvas: Rc::clone(canvas) }
    }
}

impl Deref for OwnedTexture {
    type Target = Texture;

    fn deref(&self) -> &Texture {
        &self.texture
    }
}

impl DerefMut for OwnedTexture {
    fn deref_mut(&mut self) -> &mut Texture {
        &mut self.texture
    }
}

impl Drop for OwnedTexture {
    #[allow(unsafe_code)]
    fn drop(&mut self) {
        // SAFETY: the canvas that made it is still alive, and the texture is not used again.
        unsafe { ManuallyDrop::take(&mut self.texture).destroy() }
    }
}
