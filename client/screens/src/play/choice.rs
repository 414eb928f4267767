//! The buttons of the lobby, the pause menu and the results.

use gobsmack_game::couch::tag;
use gobsmack_locale::tr;
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{main_button, small_button};

use crate::outfit::OutfitDial;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Ready,
    Outfit(OutfitDial),
    Heroes,
    /// A row of a list that is only there to be read.
    Read(usize),
    Resume,
    Restart,
    Lobby,
    /// Of the next run.
    Setup,
    Invite,
    Hosting,
    Chat,
    Players,
    Scores,
    Settings,
    Scoreboard,
    DropOut,
    Leave,
    Quit,
}

#[derive(Clone, Copy)]
pub struct Captions {
    pub online: bool,
    /// Whether the invite reached the clipboard, if it has just been asked for.
    pub copied: Option<bool>,
    /// The local index that dropping out would free.
    pub leaver: u8,
}

impl Captions {
    pub fn button<'a>(self, choice: Choice) -> Node<'a, Choice> {
        match choice {
            Choice::Ready | Choice::Resume | Choice::Restart => {
                main_button(self.of(choice), choice)
            }
            _ => small_button(self.of(choice), choice),
        }
    }

    fn of(self, choice: Choice) -> String {
        match choice {
            Choice::Ready => tr!("play-menu-ready"),
            Choice::Outfit(_) | Choice::Read(_) => String::new(),
            Choice::Heroes => tr!("heroes-open.short"),
            Choice::Resume => tr!("play-menu-resume"),
            Choice::Restart => tr!("play-menu-restart"),
            Choice::Lobby => tr!("play-menu-lobby"),
            Choice::Setup => tr!("play-menu-setup"),
            Choice::Invite => match self.copied {
                None => tr!("play-menu-invite"),
                Some(true) => tr!("play-menu-invite.copied"),
                Some(false) => tr!("play-menu-invite.failed"),
            },
            Choice::Hosting => tr!("play-menu-hosting"),
            Choice::Chat => tr!("common-chat"),
            Choice::Players => tr!("play-menu-players"),
            Choice::Scores => tr!("common-scores"),
            Choice::Settings => tr!("common-settings"),
            Choice::Scoreboard => tr!("play-menu-scoreboard"),
            Choice::DropOut => tr!("play-menu-drop-out", player = tag(self.leaver)),
            Choice::Leave if self.online => tr!("play-menu-leave"),
            Choice::Leave => tr!("common-main-menu"),
            Choice::Quit => tr!("common-quit"),
        }
    }
}
