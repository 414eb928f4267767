//! What there is to know of a hero: their hearts, their move, their own rule and their use to a party.

use gobsmack_art::{LIVERIES, Surface};
use gobsmack_game::builds::hearts;
use gobsmack_game::card_text::text_at;
use gobsmack_game::content::{Content, move_icon};
use gobsmack_gameplay::cards::{Build, Kit};
use gobsmack_gameplay::{Buttons, TICKS_PER_SECOND};
use gobsmack_input::ButtonLabels;
use gobsmack_locale::tr;
use gobsmack_render::palette::ROYAL;
use gobsmack_ui::widgets::{
    FROM_ABOVE, column, heading, icon, key_cap, parchment, row, spacer, text, wood,
};
use gobsmack_ui::{Node, Tone};

use super::banner::colours;

pub fn scroll<'a, A>(kit: Kit, button_labels: &ButtonLabels) -> Node<'a, A> {
    let words = |attribute| text_at(kit.card(), attribute, 1);
    let life = Build::new(kit).hearts();
    let name =
        heading(kit.name(), 36).tone(Tone::Colour(LIVERIES[colours(kit).1].light)).one_line();
    let top = row([name, spacer(), hearts(life, life, 21.0)]).gap(4.0).min_height(44.0);
    let recharge = f64::from(kit.hero_move().recharge) / f64::from(TICKS_PER_SECOND);
    let move_name = row([
        heading(words("move"), 20).tone(Tone::Accent),
        key_cap(button_labels.label(Buttons::MOVE)),
        spacer(),
        text(tr!("heroes-recharge", seconds = recharge)).size(14).figures().one_line(),
    ]);
    let hero_move =
        entry(icon(move_icon(kit), 88, 58.0), move_name.gap(7.0).wrapping(), words("text"));
    let parts = [
        top,
        hero_move.on(Surface::Iron(ROYAL)).pad(16.0, 12.0),
        entry(icon(kit.icon(), 66, 44.0), heading(words("rule"), 18), words("rule-text")),
        entry(icon("tag_party", 170, 44.0), heading(tr!("heroes-party"), 18), words("party")),
    ];
    let page = parchment(parts.map(Node::grow)).gap(5.0).pad(18.0, 12.0);
    wood([page.grow()]).pad(12.0, 11.0).enters(FROM_ABOVE, 0.0)
}

fn entry<'a, A>(picture: Node<'a, A>, name: Node<'a, A>, words: String) -> Node<'a, A> {
    row([picture, column([name, text(words).size(15).figures()]).gap(1.0).share(1.0)])
}
