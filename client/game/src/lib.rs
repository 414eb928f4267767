//! Each mode on the screen. A [`scene::Scene`] turns a session into pictures and sounds.
//!
//! What the modes share comes first, and knows of none of them. Only [`modes`] lists them.

mod arms;
mod banner;
pub mod builds;
mod camera;
pub mod card_text;
pub mod content;
pub mod couch;
mod effects;
mod hero_art;
pub mod hero_show;
pub mod hud;
pub mod labels;
pub mod lessons;
pub mod menu_figure;
pub mod mode_info;
mod particle_kinds;
pub mod portrait;
pub mod results;
pub mod scene;
pub mod wording;

mod battle;
pub mod expedition;
mod siege;
mod skyway;
mod warren;

pub mod modes;
pub mod unlocks;

pub mod codex;
pub mod feats;
#[cfg(test)]
mod testing;

pub use skyway::SKIES;
