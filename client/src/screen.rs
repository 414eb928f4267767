//! The screens, and the ways from one to another.

mod join;
mod main_menu;
mod muster;
mod notice;
mod play;
mod text_field;
mod tutorial;

use std::time::Duration;

use anyhow::Result;
use glam::Vec2;
use gobsmack_protocol::Mode;
use gobsmack_protocol::Name;
use sdl2::VideoSubsystem;
use sdl2::event::Event;
use sdl2::mouse::MouseUtil;

use crate::keeper::Keeper;
use crate::painter::{Painter, Style};
use crate::palette::ROSE;
use crate::plan::Plan;
use crate::speaker::Speaker;

/// What every screen works with.
pub struct Kit<'a> {
    pub painter: Painter<'a>,
    pub speaker: Speaker,
    pub video: VideoSubsystem,
    pub mouse: MouseUtil,
    pub keeper: Keeper,
    pub name: Name,
    /// The server last tried, as it would be typed.
    pub last_address: String,
    /// The mode that Join last asked for.
    pub last_mode: Option<Mode>,
    /// The button that the main menu was left by.
    pub menu_place: usize,
    /// The time of this frame since launch, and the seconds since the frame before.
    pub now: Duration,
    pub passed: f32,
}

#[derive(Clone, Debug)]
pub enum Go {
    Menu,
    Muster { solo: bool },
    Join,
    Tutorial,
    Play(Plan),
    Quit,
}

trait Screen {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go>;

    /// Moves on by a frame and draws it. An error ends the screen, and is shown to the player.
    fn frame(&mut self, kit: &mut Kit) -> Result<()>;
}

pub struct Screens {
    current: Box<dyn Screen>,
    /// How the current screen was reached, so that a notice can offer to try again.
    way_in: Go,
}

impl Screens {
    /// Gives nothing for [`Go::Quit`].
    pub fn open(go: Go, kit: &mut Kit) -> Option<Screens> {
        reset(kit);
        let opened: Result<Box<dyn Screen>> = match &go {
            Go::Menu => main_menu::MainMenu::new(kit).map(|menu| Box::new(menu) as _),
            Go::Muster { solo } => Ok(Box::new(muster::Muster::new(*solo, &mut kit.keeper.career))),
            Go::Join => Ok(Box::new(join::Join::new(kit))),
            Go::Tutorial => Ok(Box::new(tutorial::Tutorial::new(kit.keeper.career.mode))),
            Go::Play(plan) => play::Play::start(plan.clone(), kit).map(|play| Box::new(play) as _),
            Go::Quit => return None,
        };
        let current =
            opened.unwrap_or_else(|error| Box::new(notice::Notice::new(&error, go.clone())));
        Some(Screens { current, way_in: go })
    }

    /// Returns false if the player has quit.
    pub fn event(&mut self, event: &Event, kit: &mut Kit) -> bool {
        let Some(go) = self.current.event(event, kit) else { return true };
        Screens::open(go, kit).map(|next| *self = next).is_some()
    }

    pub fn frame(&mut self, kit: &mut Kit) {
        if let Err(error) = self.current.frame(kit) {
            reset(kit);
            self.current = Box::new(notice::Notice::new(&error, self.way_in.clone()));
            // The frame that failed may have drawn nothing.
            self.current.frame(kit).ok();
        }
        if let Some(trouble) = kit.keeper.trouble() {
            let warning = format!(
                "Feats are not being saved. {}",
                trouble.lines().next().unwrap_or_default()
            );
            let line = kit.painter.shorten(&warning, 12, kit.painter.width() - 20.0);
            kit.painter.text(
                &line,
                Vec2::new(kit.painter.width() / 2.0, 8.0),
                Style::centre(12, ROSE),
            );
        }
    }
}

/// Keeps what the last screen changed of the career, and undoes what it did to the window.
fn reset(kit: &mut Kit) {
    kit.keeper.save();
    kit.video.text_input().stop();
    kit.mouse.show_cursor(true);
    kit.painter.set_title("Gobsmack");
}
