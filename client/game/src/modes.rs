//! The list of modes.

use gobsmack_protocol::Mode;

use crate::mode_info::ModeInfo;
use crate::{expedition, siege, skyway, warren};

pub fn mode_info(mode: Mode) -> &'static ModeInfo {
    match mode {
        Mode::Expedition => &expedition::MODE_INFO,
        Mode::Siege => &siege::MODE_INFO,
        Mode::Skyway => &skyway::MODE_INFO,
        Mode::Warren => &warren::MODE_INFO,
    }
}
