//! The backdrop and the frame that the menus share.

use anyhow::Result;
use gobsmack_art::Surface;
use gobsmack_game::menu_figure;
use gobsmack_input::Glyphs;
use gobsmack_input::commands::BACK;
use gobsmack_locale::tr;
use gobsmack_render::Align;
use gobsmack_render::palette::INK;
use gobsmack_sound::Music;
use gobsmack_ui::widgets::{FROM_BELOW, board, column, heading, icon, key_cap, plank, row, text};
use gobsmack_ui::{Form, Node, Tone, Ui};

/// The dimmed landscape.
pub fn backdrop(ui: &mut Ui) -> Result<()> {
    ui.speaker.music(Music::Menu, false);
    menu_figure::landscape(&mut ui.painter, ui.now.as_secs_f32())?;
    ui.painter.wash(INK, 0.3);
    Ok(())
}

/// A whole screen. The body takes the height that the title and the footer leave.
pub fn page<'a, A>(
    title: Node<'a, A>,
    width: f32,
    body: Node<'a, A>,
    footer: impl IntoIterator<Item = Node<'a, A>>,
) -> Node<'a, A> {
    let parts = [
        title,
        body.grow().enters(FROM_BELOW, 0.0),
        row(footer).gap(16.0).enters(FROM_BELOW, 0.08),
    ];
    row([column(parts).gap(14.0).width(width)])
        .stretch()
        .justify(Align::Centre)
        .pad_each([22.0, 14.0, 22.0, 16.0])
}

/// A board that tabs stand on.
pub fn tabbed<'a, A>(
    tabs: Node<'a, A>,
    children: impl IntoIterator<Item = Node<'a, A>>,
) -> Node<'a, A> {
    column([tabs, board(children).grow()]).gap(0.0)
}

pub fn back_button<'a, A>(action: A, glyphs: Glyphs) -> Node<'a, A> {
    let label = heading(tr!("common-back"), 19).one_line();
    plank(BACK.label(glyphs).map(key_cap), Surface::OAK, action)
        .child(label)
        .pad_each([24.0, 9.0, 26.0, 15.0])
}

/// What stands in place of a list that has nothing in it.
pub fn empty_list<'a, A>(picture: &'static str, words: String, advice: String) -> Node<'a, A> {
    let lines = [heading(words, 24).centred(), text(advice).tone(Tone::Quiet).centred()];
    column([icon(picture, 130, 90.0)]).with(lines).centred().pad(30.0, 0.0).grow()
}

pub fn form_page(ui: &mut Ui, form: &mut Form, heading: &str, hint: &str) -> Result<()> {
    backdrop(ui)?;
    form.draw(ui, heading, hint);
    Ok(())
}
