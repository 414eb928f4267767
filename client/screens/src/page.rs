//! The backdrop and heading that the menus share.

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::menu_figure;
use gobsmack_render::Style;
use gobsmack_render::palette::{CREAM, INK, LILAC};
use gobsmack_sound::Music;
use gobsmack_ui::{Form, Menu, Ui};

use crate::Route;

/// The dimmed landscape and a heading. Returns the middle x.
pub fn page(ui: &mut Ui, heading: &str, heading_y: f32) -> Result<f32> {
    ui.speaker.music(Music::Menu, false);
    menu_figure::landscape(&mut ui.painter, ui.now.as_secs_f32())?;
    ui.painter.wash(INK, 0.5);
    let middle = ui.painter.width() / 2.0;
    ui.painter.text_within(heading, Vec2::new(middle, heading_y), Style::centre(42, CREAM), 920.0);
    Ok(middle)
}

/// The page that shows while connecting to a server.
pub fn waiting_page(
    ui: &mut Ui,
    heading: &str,
    place: &str,
    cancel: &mut Menu<Route>,
) -> Result<()> {
    let middle = page(ui, heading, 260.0)?;
    ui.painter.text_within(place, Vec2::new(middle, 325.0), Style::centre(22, LILAC), 880.0);
    cancel.draw(&mut ui.painter, Vec2::new(middle, 410.0));
    Ok(())
}

pub fn form_page(ui: &mut Ui, form: &mut Form, heading: &str, hint: &str) -> Result<()> {
    page(ui, heading, 190.0)?;
    form.draw(ui, hint);
    Ok(())
}
