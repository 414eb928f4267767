//! The screens, and the ways from one to another.
//!
//! A screen takes events and gives drawing and a [`Route`], so a test can play any with no window.

mod background_task;
mod career;
mod connector;
mod destination;
mod dialog;
mod game_session;
mod guests;
mod hero_select;
mod host_page;
mod hosted;
mod join;
mod link_prompt;
mod main_menu;
mod make_room;
mod new_key;
mod notice;
mod outfit;
mod page;
mod password;
mod ping;
mod play;
mod quit_prompt;
mod rooms;
mod route;
mod router;
mod run_picker;
mod saved_runs;
mod scores;
mod screen;
mod settings;
mod solo_setup;
mod storage_warnings;
mod thumbnail;
mod tutorial;
mod user;

pub use background_task::BackgroundTask;
pub use connector::Connector;
pub use destination::Destination;
pub use route::Route;
pub use router::Router;
use screen::Screen;
pub use user::User;
