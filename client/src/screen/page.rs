//! The backdrop and heading that the menus share.

use anyhow::Result;
use glam::Vec2;
use gobsmack_sound::Music;

use super::{App, Route};
use crate::menu::Menu;
use crate::painter::Style;
use crate::palette::{CREAM, INK, LILAC};
use crate::poster;

/// The dimmed landscape and a heading. Returns the middle x.
pub fn page(app: &mut App, heading: &str, heading_y: f32) -> Result<f32> {
    app.speaker.music(Music::Menu, false);
    poster::landscape(&mut app.painter, app.now.as_secs_f32())?;
    app.painter.wash(INK, 0.5);
    let middle = app.painter.width() / 2.0;
    app.painter.text_within(heading, Vec2::new(middle, heading_y), Style::centre(42, CREAM), 920.0);
    Ok(middle)
}

/// The page that shows while a server is being called.
pub fn waiting_page(
    app: &mut App,
    heading: &str,
    place: &str,
    cancel: &mut Menu<Route>,
) -> Result<()> {
    let middle = page(app, heading, 260.0)?;
    app.painter.text_within(place, Vec2::new(middle, 325.0), Style::centre(22, LILAC), 880.0);
    cancel.draw(&mut app.painter, Vec2::new(middle, 410.0));
    Ok(())
}
