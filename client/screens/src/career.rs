//! The career: the hero that the player takes into any game, their feats, their codex and their past runs.

mod collection;
mod history;

use std::collections::BTreeSet;

use anyhow::Result;
use gobsmack_game::codex::CodexEntry;
use gobsmack_game::content::Content;
use gobsmack_game::feats::feat;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::Omen;
use gobsmack_server_core::breeds;
use gobsmack_storage::{Career, FEATS};
use gobsmack_ui::widgets::{board, column, heading, list_row, note, row, tabs, title};
use gobsmack_ui::{Node, Tone, Ui, View};

use crate::outfit::{self, OutfitDial};
use crate::page::{back_button, backdrop, page, tabbed};
use crate::{Connector, Route, Screen, User};
use collection::Collection;

/// It has every hero.
const MODE: Mode = Mode::Expedition;
/// Below this width, only the Feats tab has room for the hero.
const WIDTH: f32 = 1236.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Tab,
    Outfit(OutfitDial),
    Entry(usize),
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Feats,
    Goblins,
    Cards,
    Omens,
    Runs,
}

impl Tab {
    const ALL: [Tab; 5] = [Tab::Feats, Tab::Goblins, Tab::Cards, Tab::Omens, Tab::Runs];

    fn name(self) -> String {
        match self {
            Tab::Feats => tr!("career-tab-feats"),
            Tab::Goblins => tr!("career-tab-goblins"),
            Tab::Cards => tr!("career-tab-cards"),
            Tab::Omens => tr!("career-tab-omens"),
            Tab::Runs => tr!("career-tab-runs"),
        }
    }
}

pub struct CareerPage {
    tab: Tab,
    goblins: Collection,
    cards: Collection,
    omens: Collection,
    view: View<Choice>,
}

impl CareerPage {
    pub fn new() -> CareerPage {
        let mut view = View::default();
        view.set_focus(Choice::Tab);
        CareerPage {
            tab: Tab::Feats,
            goblins: Collection { entries: goblins(), columns: 7, side: 94.0 },
            cards: Collection { entries: CodexEntry::cards(), columns: 15, side: 38.0 },
            omens: Collection {
                entries: Omen::ALL.map(CodexEntry::Omen).into(),
                columns: 4,
                side: 84.0,
            },
            view,
        }
    }

    fn feats<'a>(&self, career: &Career) -> Node<'a, Choice> {
        let done = FEATS.iter().filter(|feat| career.feats.is_done(feat)).count();
        let line = |index: usize| {
            list_row([feat(&FEATS[index], &career.feats)]).action(Choice::Entry(index))
        };
        let count = tally(tr!("career-feats", done = done, count = FEATS.len()));
        column([count, self.view.list(FEATS.len(), line).min_height(150.0)])
    }
}

/// Each once, though most are in both modes.
fn goblins() -> Vec<CodexEntry> {
    let mut keys = BTreeSet::new();
    let all = Mode::ENDLESS.iter().copied().flat_map(breeds);
    all.filter(|breed| keys.insert(breed.key.clone())).map(CodexEntry::Goblin).collect()
}

/// The line at the head of a tab.
fn tally<'a>(words: String) -> Node<'a, Choice> {
    heading(words, 18).tone(Tone::Accent).centred()
}

fn hero<'a>(career: &Career) -> Node<'a, Choice> {
    let best = match career.best_threat(career.kit) {
        Some(threat) => tr!("career-best-threat", hero = career.kit.name(), step = threat.step()),
        None => tr!("career-best-threat.none", hero = career.kit.name()),
    };
    let dials = column(outfit::rows(MODE, career, Choice::Outfit)).child(note(best).centred());
    column([outfit::showcase(MODE, career.kit, career.look), board([dials.gap(3.0)])]).gap(2.0)
}

impl Screen for CareerPage {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        let (choice, change) = self.view.change_or(Choice::Back, event, ui)?;
        match choice {
            Choice::Tab => {
                self.tab = change.pick(Tab::ALL, &self.tab);
                self.view.scroll_to_top();
            }
            Choice::Outfit(dial) => dial.turn(change, MODE, &mut user.career),
            Choice::Entry(_) => {}
            Choice::Back => return Some(Route::Menu),
        }
        None
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        backdrop(ui)?;
        let career = &*user.career;
        let focus = match self.view.focus() {
            Some(Choice::Entry(index)) => Some(*index),
            _ => None,
        };
        let contents = match self.tab {
            Tab::Feats => self.feats(career),
            Tab::Goblins => self.goblins.node(focus, career),
            Tab::Cards => self.cards.node(focus, career),
            Tab::Omens => self.omens.node(focus, career),
            Tab::Runs => history::node(career.history.runs(), &self.view),
        };
        let tabs = tabs(Tab::ALL.map(Tab::name), self.tab as usize, Choice::Tab);
        let book = tabbed(tabs, [contents.grow()]);
        let has_room = self.tab == Tab::Feats || ui.painter.width() / ui.painter.text_size >= WIDTH;
        let hero = has_room.then(|| hero(career).share(1.0));
        let body = row(hero).child(book.share(2.1)).gap(16.0).stretch();
        let footer = [back_button(Choice::Back, ui.devices.glyphs())];
        self.view.draw(ui, page(title(tr!("career-heading")), WIDTH, body, footer));
        Ok(())
    }
}
