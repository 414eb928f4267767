//! Preloaded into the game, this has SDL's renderer pass for a GPU whose textures are small.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::mem::transmute;

use sdl2::sys::SDL_RendererInfo;

/// At 720p this is as tight as 3,072 is at 4K.
const MAX_SIDE: c_int = 1024;

type GetInfo = unsafe extern "C" fn(*mut c_void, *mut SDL_RendererInfo) -> c_int;
type Create = unsafe extern "C" fn(*mut c_void, u32, c_int, c_int, c_int) -> *mut c_void;

#[unsafe(no_mangle)]
unsafe extern "C" fn SDL_GetRendererInfo(
    renderer: *mut c_void,
    info: *mut SDL_RendererInfo,
) -> c_int {
    // SAFETY: the next symbol of this name is SDL's own, and the game's arguments suit it.
    unsafe {
        let real: GetInfo =
            transmute(libc::dlsym(libc::RTLD_NEXT, c"SDL_GetRendererInfo".as_ptr()));
        let outcome = real(renderer, info);
        (*info).name = c"small".as_ptr();
        (*info).max_texture_width = MAX_SIDE;
        (*info).max_texture_height = MAX_SIDE;
        outcome
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn SDL_CreateTexture(
    renderer: *mut c_void,
    format: u32,
    access: c_int,
    width: c_int,
    height: c_int,
) -> *mut c_void {
    if width.max(height) > MAX_SIDE {
        return std::ptr::null_mut();
    }
    // SAFETY: as above.
    unsafe {
        let real: Create = transmute(libc::dlsym(libc::RTLD_NEXT, c"SDL_CreateTexture".as_ptr()));
        real(renderer, format, access, width, height)
    }
}
