//! What every screen does.

use anyhow::Result;
use gobsmack_game::scene::FrameCounts;
use gobsmack_input::Event;
use gobsmack_ui::Ui;

use crate::{Connector, Route, User};

pub trait Screen {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Option<Route>;

    /// Moves on by a frame and draws it. An error ends the screen, and is shown to the player.
    fn frame(&mut self, ui: &mut Ui, user: &mut User, connector: &mut Connector) -> Result<()>;

    /// Asked after each frame: where the screen leads with no press, if anywhere.
    fn redirect(&mut self, _ui: &mut Ui) -> Option<Route> {
        None
    }

    /// The player has asked to close the window. A screen that says no must ask them again itself.
    fn may_close(&mut self, _user: &mut User) -> bool {
        true
    }

    /// Presses go to heroes, and not to a menu.
    fn is_in_play(&self) -> bool {
        false
    }

    fn counts(&self) -> FrameCounts {
        FrameCounts::default()
    }
}
