//! Bots start the next run by themselves when no person is there to.

use gobsmack_protocol::ClientMessage;
use gobsmack_session::Session;

/// In frames.
const RESTART_AFTER: u32 = 120;

#[derive(Default)]
pub struct AutoRestart {
    frames_over: u32,
}

impl AutoRestart {
    /// Call each frame.
    pub fn restart_if(&mut self, over: bool, session: &mut Session) {
        self.frames_over = if over && only_bots(session) { self.frames_over + 1 } else { 0 };
        if self.frames_over > RESTART_AFTER {
            session.send(ClientMessage::Restart);
            self.frames_over = 0;
        }
    }
}

pub fn only_bots(session: &Session) -> bool {
    session.roster().iter().all(|player| player.player_info.bot)
}
