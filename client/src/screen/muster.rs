//! Choosing a kit and a look, and for solo the difficulty, the arena and the bots.

use anyhow::Result;
use glam::Vec2;
use gobsmack_core::Career;
use gobsmack_core::siege::{LOOKS, Reward};
use gobsmack_motion::{Buttons, siege};
use gobsmack_protocol::Difficulty;
use gobsmack_server::{GameOptions, Level};
use gobsmack_sound::Effect;
use sdl2::event::Event;

use super::main_menu::page;
use super::{Go, Kit, Screen};
use crate::bindings::{BACK, Source};
use crate::menu::Menu;
use crate::plan::{MOST_BOTS, Plan, Solo};
use crate::siege::trophies;

#[derive(Clone, Copy)]
enum Row {
    Start,
    Kit,
    Look,
    Difficulty,
    Arena,
    Bots,
    Back,
}

pub struct Muster {
    solo: bool,
    menu: Menu<Row>,
}

impl Muster {
    pub fn new(solo: bool) -> Muster {
        let menu = if solo {
            Menu::column(
                [
                    Row::Start,
                    Row::Kit,
                    Row::Look,
                    Row::Difficulty,
                    Row::Arena,
                    Row::Bots,
                    Row::Back,
                ]
                .map(|row| ("", row)),
            )
        } else {
            Menu::column([Row::Kit, Row::Look, Row::Back].map(|row| ("", row)))
        };
        Muster { solo, menu }
    }
}

impl Row {
    fn label(self, career: &Career) -> String {
        let value = match self {
            Row::Start => return "Start".into(),
            Row::Back => return "Back".into(),
            Row::Kit => format!("Kit: {:?}", career.kit),
            Row::Look => format!("Look: {}", LOOKS[usize::from(career.look) % LOOKS.len()]),
            Row::Difficulty => format!("{:?}", career.difficulty),
            Row::Arena => {
                career.arena.as_deref().map_or("Any arena".into(), |name| format!("The {name}"))
            }
            Row::Bots => match career.bots {
                0 => "No bots".into(),
                1 => "1 bot".into(),
                bots => format!("{bots} bots"),
            },
        };
        format!("‹ {value} ›")
    }

    /// Moves the row's value on by `step`, among those that are unlocked.
    fn turn(self, career: &mut Career, step: i32) {
        let open = |reward| career.feats.lock(reward).is_none();
        match self {
            Row::Kit => {
                career.kit = next(
                    siege::Kit::ALL.into_iter().filter(|kit| open(Reward::Kit(*kit))),
                    &career.kit,
                    step,
                )
            }
            Row::Look => {
                career.look = next(
                    (0..LOOKS.len() as u8).filter(|look| open(Reward::Look(*look))),
                    &career.look,
                    step,
                )
            }
            Row::Difficulty => career.difficulty = next(Difficulty::ALL, &career.difficulty, step),
            Row::Arena => {
                career.arena = next(
                    [None].into_iter().chain(Level::BUILT_IN.map(|name| Some(name.into()))),
                    &career.arena,
                    step,
                )
            }
            Row::Bots => career.bots = next(0..=MOST_BOTS, &career.bots, step),
            Row::Start | Row::Back => {}
        }
    }
}

fn next<T: PartialEq>(values: impl IntoIterator<Item = T>, current: &T, step: i32) -> T {
    let mut values: Vec<_> = values.into_iter().collect();
    let index = values.iter().position(|value| value == current).unwrap_or(0) as i32 + step;
    values.swap_remove(index.rem_euclid(values.len() as i32) as usize)
}

fn plan(career: &Career) -> Plan {
    let arena = career.arena.as_deref().and_then(Level::built_in);
    let game = GameOptions { difficulty: career.difficulty, arena, ..GameOptions::default() };
    Plan::Solo(Box::new(Solo { game, bots: career.bots.min(MOST_BOTS), ..Solo::default() }))
}

impl Screen for Muster {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go> {
        let sideways = match event {
            Event::KeyDown { scancode: Some(key), .. } => Source::Key(*key).buttons(),
            _ => Buttons::empty(),
        };
        if let step @ (-1 | 1) = sideways.sideways() {
            self.menu.choice().turn(&mut kit.keeper.career, step);
            kit.speaker.play(Effect::MenuMove);
            return None;
        }
        match self
            .menu
            .event(event, kit)
            .or((Source::pressed_by(event) == Some(BACK)).then_some(Row::Back))?
        {
            Row::Start => return Some(Go::Play(plan(&kit.keeper.career))),
            Row::Back => return Some(Go::Menu),
            row => row.turn(&mut kit.keeper.career, 1),
        }
        None
    }

    fn frame(&mut self, kit: &mut Kit) -> Result<()> {
        let middle = page(kit, if self.solo { "Solo" } else { "Kit and Feats" }, 52.0)?;
        let (painter, career) = (&mut kit.painter, &kit.keeper.career);
        self.menu.relabel(|row| row.label(career));
        self.menu.draw(painter, Vec2::new(middle - 335.0, 370.0));
        trophies::draw_knight(
            painter,
            Vec2::new(middle - 186.0, 100.0),
            career,
            kit.now.as_secs_f32(),
        )?;
        trophies::draw_feats(painter, Vec2::new(middle + 76.0, 100.0), &career.feats);
        Ok(())
    }
}
