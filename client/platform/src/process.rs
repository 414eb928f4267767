//! Sets up the process's console, allocator and threads.
#![allow(unsafe_code)]

use sdl2::sys::{SDL_SetThreadPriority, SDL_ThreadPriority};

/// Has glibc hand each dropped picture back to the system. It would keep them for reuse, and they
/// are of so many sizes that the game would grow by a third as its screens changed.
pub fn free_promptly() {
    // SAFETY: it only sets the size from which a block gets pages of its own.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 10);
    }
}

/// With few cores, the frame and the local server come before the thread that calls this.
pub fn lower_thread_priority() {
    // SAFETY: it takes no pointer, and any thread may call it.
    unsafe { SDL_SetThreadPriority(SDL_ThreadPriority::SDL_THREAD_PRIORITY_LOW) };
}

/// The Windows game opens no console, but prints to that of a terminal that started it.
pub fn attach_console() {
    #[cfg(windows)]
    {
        use std::os::windows::io::{AsRawHandle, RawHandle};

        const PARENT_PROCESS: u32 = u32::MAX;
        const OUTPUT: u32 = -11i32 as u32;
        const ERROR: u32 = -12i32 as u32;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
            fn SetStdHandle(which: u32, handle: RawHandle) -> i32;
        }
        // Attaching replaces them, even where cmd has sent them to a file.
        let given = [
            (OUTPUT, std::io::stdout().as_raw_handle()),
            (ERROR, std::io::stderr().as_raw_handle()),
        ];
        AttachConsole(PARENT_PROCESS);
        for (which, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
            // SAFETY: the process was started with this handle, and nothing closes it.
            unsafe { SetStdHandle(which, handle) };
        }
    }
}
