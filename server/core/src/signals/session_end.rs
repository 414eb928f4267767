//! Detects a log-off, which Windows reports only to a program's windows.
#![allow(unsafe_code)]

use std::ptr::{null, null_mut};
use std::thread;

use tokio::sync::Notify;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
    WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::w;

static ENDING: Notify = Notify::const_new();

pub fn watch() -> impl Future<Output = ()> + Send {
    thread::spawn(run_hidden_window);
    ENDING.notified()
}

fn run_hidden_window() {
    let name = w!("GobsmackSessionEnd");
    let class = WNDCLASSW { lpfnWndProc: Some(handle), lpszClassName: name, ..Default::default() };
    let mut message = MSG::default();
    // SAFETY: the name is static, and the window is used only on the thread that made it.
    unsafe {
        RegisterClassW(&class);
        CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null());
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

unsafe extern "system" fn handle(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    if message == WM_ENDSESSION && w != 0 {
        ENDING.notify_one();
        // Windows ends the program once this returns, so it waits for the program to end itself.
        loop {
            thread::park();
        }
    }
    // SAFETY: these are the arguments that Windows gave.
    unsafe { DefWindowProcW(window, message, w, l) }
}
