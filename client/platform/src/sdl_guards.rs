//! Keeps from the sdl2 crate two kinds of input that make it panic.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int, c_void};

use sdl2::VideoSubsystem;
use sdl2::sys::SDL_EventType::{SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP};
use sdl2::sys::SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_MAX;
use sdl2::sys::{SDL_Event, SDL_GetClipboardText, SDL_SetEventFilter, SDL_free};

/// Other programs can put any bytes on the clipboard.
pub fn clipboard_text(_running: &VideoSubsystem) -> String {
    // SAFETY: video is running, and SDL gives null or a C string that is ours to free.
    unsafe {
        let raw = SDL_GetClipboardText();
        let text = (!raw.is_null()).then(|| CStr::from_ptr(raw).to_string_lossy().into_owned());
        SDL_free(raw.cast());
        text.unwrap_or_default()
    }
}

/// SDL 3, behind sdl2-compat, knows more pad buttons. This empties the queue, so call it early.
pub fn ignore_unknown_buttons(_running: &VideoSubsystem) {
    // SAFETY: the filter uses no data, and is safe on any thread.
    unsafe { SDL_SetEventFilter(Some(is_known), std::ptr::null_mut()) }
}

unsafe extern "C" fn is_known(_: *mut c_void, event: *mut SDL_Event) -> c_int {
    let buttons = [SDL_CONTROLLERBUTTONDOWN as u32, SDL_CONTROLLERBUTTONUP as u32];
    // SAFETY: SDL passes a whole event, whose type says which member it is.
    let is_unknown = unsafe {
        buttons.contains(&(*event).type_)
            && (*event).cbutton.button >= SDL_CONTROLLER_BUTTON_MAX as u8
    };
    (!is_unknown).into()
}
