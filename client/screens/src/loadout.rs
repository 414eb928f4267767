//! Choosing a kit and a hat, and for solo the mode, the difficulty, the arena and the bots.

mod choice;
mod couch;

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::lessons::{self, CARD};
use gobsmack_game::modes::mode_info;
use gobsmack_game::wording::{difficulty_name, map_title, mode_name};
use gobsmack_game::{feats, unlocks};
use gobsmack_gameplay::SEATS;
use gobsmack_host::{MAX_BOTS, SoloOptions};
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::{Difficulty, MapName, Mode};
use gobsmack_server_core::{ArenaMap, GameOptions};
use gobsmack_storage::Career;
use gobsmack_ui::{Menu, Ui, next, next_or_none};

use crate::page::page;
use crate::{Connector, Destination, Route, Screen, User, guests};

#[derive(Clone, Copy)]
enum Row {
    Start,
    Mode,
    Kit,
    Hat,
    Difficulty,
    Arena,
    Bots,
    Back,
}

pub struct Loadout {
    solo: bool,
    /// Solo's mode, which a look at another mode's kits does not change.
    solo_mode: Mode,
    menu: Menu<Row>,
}

impl Loadout {
    pub fn new(solo: bool, career: &mut Career) -> Loadout {
        let solo_mode = career.mode;
        if !modes(solo).any(|mode| mode == solo_mode) {
            career.mode = modes(solo).next().unwrap_or(solo_mode);
        }
        Loadout { solo, solo_mode, menu: menu(solo, career.mode) }
    }

    fn restore_mode(&self, career: &mut Career) {
        if !self.solo {
            career.mode = self.solo_mode;
        }
    }

    /// Rebuilds the menu afterwards, since each mode has its own rows.
    fn turn(&mut self, row: Row, step: i32, career: &mut Career) {
        row.turn(career, step, self.solo);
        let selected = self.menu.selected;
        self.menu = menu(self.solo, career.mode);
        self.menu.selected = selected;
    }
}

/// Kit and Feats leaves out the modes that have neither.
fn modes(solo: bool) -> impl Iterator<Item = Mode> + Clone {
    Mode::ALL.iter().copied().filter(move |mode| solo || Row::Kit.applies(*mode))
}

fn menu(solo: bool, mode: Mode) -> Menu<Row> {
    let rows = {
        use Row::*;
        if solo {
            &[Start, Mode, Kit, Hat, Difficulty, Arena, Bots, Back][..]
        } else {
            &[Mode, Kit, Hat, Back]
        }
    };
    Menu::of(rows.iter().copied().filter(|row| row.applies(mode)))
        .with_dials(|row| !matches!(row, Row::Start | Row::Back))
}

impl Row {
    fn applies(self, mode: Mode) -> bool {
        match self {
            Row::Kit | Row::Hat => !mode_info(mode).kits.is_empty(),
            Row::Arena => !ArenaMap::names(mode).is_empty(),
            _ => true,
        }
    }

    fn label(self, career: &Career, bots: u8) -> String {
        match self {
            Row::Start => tr!("loadout-start"),
            Row::Back => tr!("common-back"),
            Row::Mode => mode_name(career.mode),
            Row::Kit => unlocks::kit_label(career, career.mode),
            Row::Hat => unlocks::hat_label(career),
            Row::Difficulty => difficulty_name(career.difficulty),
            Row::Arena => {
                arena(career).map_or(tr!("any-map"), |name| map_title(&MapName::new(name)))
            }
            Row::Bots => tr!("loadout-bots", count = bots),
        }
    }

    /// Moves the row's value on by `step`, among those that are unlocked.
    fn turn(self, career: &mut Career, step: i32, solo: bool) {
        match self {
            Row::Mode => career.mode = next(modes(solo), &career.mode, step),
            Row::Kit => unlocks::turn_kit(career, career.mode, step),
            Row::Hat => unlocks::turn_hat(career, step),
            Row::Difficulty => career.difficulty = next(Difficulty::ALL, &career.difficulty, step),
            Row::Arena => {
                let arenas = ArenaMap::names(career.mode).into_iter().map(String::from);
                career.arena = next_or_none(arenas, &career.arena, step)
            }
            Row::Bots => career.bots = next(0..=MAX_BOTS, &career.bots, step),
            Row::Start | Row::Back => {}
        }
    }
}

/// The arena last chosen, if it is for the mode.
fn arena(career: &Career) -> Option<&str> {
    career.arena.as_deref().filter(|name| ArenaMap::names(career.mode).contains(name))
}

fn destination(career: &Career) -> Destination {
    let arena = arena(career).map(str::to_owned);
    let game = GameOptions {
        mode: Some(career.mode),
        difficulty: career.difficulty,
        arena,
        ..GameOptions::default()
    };
    Destination::Solo(Box::new(SoloOptions {
        game,
        bots: career.bots.min(MAX_BOTS),
        ..SoloOptions::default()
    }))
}

impl Screen for Loadout {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        if self.solo && guests::event(event, user.career.mode, ui, user) {
            return None;
        }
        let (row, step) = self.menu.turn_or(Row::Back, event, ui)?;
        match row {
            Row::Start => return Some(Route::Play(destination(&user.career))),
            Row::Back => {
                self.restore_mode(&mut user.career);
                return Some(Route::Menu);
            }
            row => self.turn(row, step, &mut user.career),
        }
        None
    }

    fn may_close(&mut self, user: &mut User) -> bool {
        self.restore_mode(&mut user.career);
        true
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        let heading =
            if self.solo { tr!("loadout-solo-heading") } else { tr!("loadout-kit-heading") };
        let middle = page(ui, &heading, 52.0)?;
        if self.solo {
            couch::draw(ui, user, middle);
        }
        let button_labels = user.button_labels(user.career.mode, ui.devices.glyphs());
        let painter = &mut ui.painter;
        let career = &*user.career;
        // Guests take the seats of bots, but the saved number of bots does not change.
        let bots = career.bots.min((SEATS - user.couch.local_players().len()) as u8);
        self.menu.relabel(|row| row.label(career, bots));
        self.menu.hang(painter, Vec2::new(middle - 335.0, 100.0));
        let info = mode_info(career.mode);
        let time = ui.now.as_secs_f32();
        let party = user.couch.local_players().len() as u8 + bots;
        choice::draw(painter, Vec2::new(middle - 186.0, 100.0), career, party, time)?;
        let right = Vec2::new(middle + 76.0, 100.0);
        if info.kits.is_empty() {
            for (row, lesson) in info.lessons.iter().take(2).enumerate() {
                lessons::draw_card(
                    painter,
                    right + Vec2::Y * (CARD.y + 36.0) * row as f32,
                    lesson,
                    &button_labels,
                    time,
                )?;
            }
        } else {
            feats::draw_feats(painter, right, &career.feats);
        }
        Ok(())
    }
}
