//! Preloaded into the game, this plugs in SDL's virtual joysticks and works them from standard input.
//!
//! Each line is `plug`, `plug-unknown`, `unplug PAD`, `tap PAD BUTTON`, `button PAD BUTTON 0|1` or `axis PAD AXIS VALUE`,
//! with SDL's controller numbering. Each waits for the game to have seen the last.
//! Pads count from 0 in the order plugged. Each rumble is a line on standard error.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::time::Duration;

const CONTROLLERS: u32 = 0x2000;
const GAME_CONTROLLER: c_int = 1;
const TRIGGERS: [c_int; 2] = [4, 5];

unsafe extern "C" {
    safe fn SDL_WasInit(flags: u32) -> u32;
    safe fn SDL_JoystickAttachVirtual(
        kind: c_int,
        axes: c_int,
        buttons: c_int,
        hats: c_int,
    ) -> c_int;
    safe fn SDL_JoystickDetachVirtual(index: c_int) -> c_int;
    safe fn SDL_JoystickOpen(index: c_int) -> *mut c_void;
    safe fn SDL_NumJoysticks() -> c_int;
    safe fn SDL_GameControllerFromInstanceID(id: i32) -> *mut c_void;
    fn SDL_JoystickInstanceID(joystick: *mut c_void) -> i32;
    fn SDL_JoystickGetButton(joystick: *mut c_void, button: c_int) -> u8;
    fn SDL_JoystickSetVirtualAxis(joystick: *mut c_void, axis: c_int, value: i16) -> c_int;
    fn SDL_JoystickSetVirtualButton(joystick: *mut c_void, button: c_int, value: u8) -> c_int;
}

#[used]
#[unsafe(link_section = ".init_array")]
static START: extern "C" fn() = start;

extern "C" fn start() {
    std::thread::spawn(|| {
        until(|| SDL_WasInit(CONTROLLERS) != 0);
        let mut pads = Vec::new();
        std::io::stdin().lines().map_while(Result::ok).for_each(|line| obey(&line, &mut pads));
    });
}

fn obey(line: &str, pads: &mut Vec<*mut c_void>) {
    let mut words = line.split_whitespace();
    let (order, numbers) =
        (words.next(), words.map(|word| word.parse().unwrap()).collect::<Vec<c_int>>());
    // SAFETY: every pointer is a joystick that was opened here and is never closed.
    match (order, &numbers[..]) {
        (Some(order @ ("plug" | "plug-unknown")), []) => {
            // SDL maps a virtual joystick only if it is said to be a controller.
            let kind = if order == "plug" { GAME_CONTROLLER } else { 0 };
            let pad = *pads.push_mut(SDL_JoystickOpen(SDL_JoystickAttachVirtual(kind, 6, 15, 0)));
            // A trigger is at rest at the bottom of its range.
            for axis in TRIGGERS {
                unsafe { SDL_JoystickSetVirtualAxis(pad, axis, i16::MIN) };
            }
            until(|| {
                !SDL_GameControllerFromInstanceID(unsafe { SDL_JoystickInstanceID(pad) }).is_null()
            });
        }
        (Some("unplug"), &[pad]) => {
            let index = (0..SDL_NumJoysticks())
                .find(|index| SDL_JoystickOpen(*index) == pads[pad as usize]);
            SDL_JoystickDetachVirtual(index.unwrap());
        }
        (Some("button"), &[pad, button, value]) => unsafe {
            SDL_JoystickSetVirtualButton(pads[pad as usize], button, value as u8);
            until(|| SDL_JoystickGetButton(pads[pad as usize], button) == value as u8);
        },
        (Some("tap"), &[pad, button]) => [1, 0]
            .into_iter()
            .for_each(|value| obey(&format!("button {pad} {button} {value}"), pads)),
        (Some("axis"), &[pad, axis, value]) => unsafe {
            SDL_JoystickSetVirtualAxis(pads[pad as usize], axis, value as i16);
        },
        _ => panic!("{line:?} is no order"),
    }
}

fn until(done: impl Fn() -> bool) {
    while !done() {
        std::thread::sleep(Duration::from_millis(4));
    }
}

/// Stands in for SDL's own, since a plain virtual joystick has no motors.
#[unsafe(no_mangle)]
extern "C" fn SDL_GameControllerRumble(_: *mut c_void, low: u16, high: u16, ms: u32) -> c_int {
    eprintln!("rumble {low} {high} {ms}");
    0
}

/// SDL is left running, since an order may still be using its pad when the game ends.
#[unsafe(no_mangle)]
extern "C" fn SDL_QuitSubSystem(_: u32) {}

#[unsafe(no_mangle)]
extern "C" fn SDL_Quit() {}
