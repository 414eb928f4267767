//! The choice of mode, map, difficulty and Threat, wherever a run is set up.

use gobsmack_game::content::Content;
use gobsmack_game::expedition;
use gobsmack_game::wording::{difficulty_name, map_title, mode_name, mode_pitch, threat_rule};
use gobsmack_gameplay::cards::Kit;
use gobsmack_locale::tr;
use gobsmack_protocol::{Challenge, Difficulty, MapName, Mode, RoomSettings, SavedRun, Threat};
use gobsmack_server_core::MapCatalog;
use gobsmack_storage::{Career, today};
use gobsmack_ui::widgets::{
    column, grid, heading, list_row, option_style, segments, setting_row, tabs, text,
};
use gobsmack_ui::{Change, Node, Tone};

use crate::page::tabbed;
use crate::saved_runs::save_title;
use crate::thumbnail::thumbnail;

/// With more, they move along as the choice does.
const MAPS_SHOWN: usize = 4;
const THUMBNAIL_HEIGHT: f32 = 92.0;

#[derive(Clone, Copy, PartialEq)]
pub enum RunDial {
    Mode,
    Map,
    Difficulty,
    Challenge,
}

pub struct RunPicker {
    /// Each dial keeps its place while the mode or the daily has no use for it.
    pub dials: RoomSettings,
    /// The highest that this player has opened.
    open_threat: Threat,
    maps: Vec<(Mode, MapName)>,
    /// A new run would replace the one of its mode.
    saves: Vec<SavedRun>,
}

impl RunPicker {
    /// A map that is not one of `maps`, in that mode, becomes any map. A daily becomes today's.
    pub fn new(settings: RoomSettings, maps: Vec<(Mode, MapName)>, career: &Career) -> RunPicker {
        let map = settings.map.filter(|map| maps.contains(&(settings.mode, map.clone())));
        let challenge = match settings.challenge {
            Challenge::Threat(threat) => Challenge::Threat(threat.min(career.open_threat)),
            Challenge::Daily(_) => Challenge::Daily(today()),
        };
        let dials = RoomSettings { map, challenge, ..settings };
        RunPicker { dials, open_threat: career.open_threat, maps, saves: Vec::new() }
    }

    pub fn settings(&self) -> RoomSettings {
        self.dials.clone().normalised()
    }

    /// For a run on this machine, which has these saves.
    pub fn replacing(self, saves: Vec<SavedRun>) -> RunPicker {
        RunPicker { saves, ..self }
    }

    pub fn built_in_maps() -> Vec<(Mode, MapName)> {
        MapCatalog::default().names().collect()
    }

    pub fn turn(&mut self, dial: RunDial, change: Change) {
        let maps = self.map_options();
        let challenges = challenges(self.open_threat, self.dials.challenge);
        let RoomSettings { mode, difficulty, map, challenge } = &mut self.dials;
        match dial {
            RunDial::Mode => {
                *mode = change.pick(Mode::ALL.iter().copied(), mode);
                *map = None;
            }
            RunDial::Map => *map = change.pick(maps, map),
            RunDial::Difficulty => *difficulty = change.pick(Difficulty::ALL, difficulty),
            RunDial::Challenge => *challenge = change.pick(challenges, challenge),
        }
    }

    /// The screen's own `rows` follow the difficulty.
    pub fn node<'a, A>(
        &self,
        action: fn(RunDial) -> A,
        rows: impl IntoIterator<Item = Node<'a, A>>,
    ) -> Node<'a, A> {
        let RoomSettings { mode, difficulty, challenge, .. } = self.settings();
        let levels = segments(
            Difficulty::ALL.map(|level| (difficulty_name(level), false)),
            difficulty as usize,
        );
        let levels = setting_row(tr!("setup-difficulty"), levels, action(RunDial::Difficulty));
        let about = match self.saves.iter().find(|saved| saved.mode == mode) {
            Some(saved) => text(tr!("setup-replaces", run = save_title(saved))).tone(Tone::Bad),
            None => text(mode_pitch(mode)).tone(Tone::Quiet),
        };
        let rows = column([
            about.size(16).centred().margin([0.0, 0.0, 0.0, 4.0]),
            self.maps_row(action(RunDial::Map)).grow(),
        ])
        .with((mode == Mode::Expedition).then(|| self.challenge_row(action(RunDial::Challenge))))
        .with(challenge.day().is_none().then_some(levels))
        .with(rows);
        tabbed(mode_tabs(Mode::ALL, mode, action(RunDial::Mode)), [rows.gap(3.0).grow()])
    }

    fn challenge_row<'a, A>(&self, action: A) -> Node<'a, A> {
        let chosen = self.dials.challenge;
        let rule = match chosen {
            Challenge::Daily(day) => {
                let hero = chosen.hero().map(Kit::name).unwrap_or_default();
                tr!("setup-daily", date = day.to_string(), hero = hero)
            }
            Challenge::Threat(threat) if threat == self.open_threat && threat < Threat::LAST => {
                tr!("setup-threat.opens", rule = threat_rule(threat), next = threat.next().step())
            }
            Challenge::Threat(threat) => threat_rule(threat),
        };
        let options = challenges(self.open_threat, chosen).map(|challenge| (challenge, false));
        let rule = text(rule).size(14).tone(Tone::Info).centred();
        column([challenge_dial(options, chosen, action), rule]).gap(1.0)
    }

    /// Any map comes first.
    fn map_options(&self) -> Vec<Option<MapName>> {
        let maps = self.maps.iter().filter(|(mode, _)| *mode == self.dials.mode);
        [None].into_iter().chain(maps.map(|(_, map)| Some(map.clone()))).collect()
    }

    fn maps_row<'a, A>(&self, action: A) -> Node<'a, A> {
        let mode = self.dials.mode;
        let options = self.map_options();
        if mode == Mode::Expedition {
            return list_row([expedition::preview().min_height(THUMBNAIL_HEIGHT).grow()]).stretch();
        } else if options.len() == 1 {
            return list_row([thumbnail(mode, None, THUMBNAIL_HEIGHT).grow()]).stretch();
        }
        let chosen = options.iter().position(|map| *map == self.dials.map).unwrap_or(0);
        let first =
            chosen.saturating_sub(MAPS_SHOWN / 2).min(options.len().saturating_sub(MAPS_SHOWN));
        let card = |(index, map): (usize, &Option<MapName>)| {
            let (socket, tone) = option_style(index == chosen);
            let name =
                heading(map.as_ref().map_or(tr!("any-map"), map_title), 15).tone(tone).centred();
            let card =
                column([thumbnail(mode, map.as_ref(), THUMBNAIL_HEIGHT).grow(), name]).gap(5.0);
            card.on(socket).pad(8.0, 8.0).option(index)
        };
        let cards = options.iter().enumerate().skip(first).take(MAPS_SHOWN).map(card);
        list_row([grid(MAPS_SHOWN, 8.0, cards).grow()]).stretch().dial(action)
    }
}

pub fn mode_tabs<'a, A>(modes: &[Mode], chosen: Mode, action: A) -> Node<'a, A> {
    let chosen = modes.iter().position(|mode| *mode == chosen).unwrap_or(0);
    tabs(modes.iter().copied().map(mode_name), chosen, action)
}

/// The steps of Threat up to `highest`, and then a daily: the `chosen` one, or else today's.
pub fn challenges(highest: Threat, chosen: Challenge) -> impl Iterator<Item = Challenge> + Clone {
    let steps = Threat::all().filter(move |threat| *threat <= highest);
    let day = chosen.day().unwrap_or_else(today);
    steps.map(Challenge::Threat).chain([Challenge::Daily(day)])
}

/// Each option says whether it is marked with a coin.
pub fn challenge_dial<'a, A>(
    options: impl Iterator<Item = (Challenge, bool)> + Clone,
    chosen: Challenge,
    action: A,
) -> Node<'a, A> {
    let chosen = options.clone().position(|(challenge, _)| challenge == chosen).unwrap_or(0);
    let labels = options.map(|(challenge, is_marked)| match challenge {
        Challenge::Threat(threat) => (threat.step().to_string(), is_marked),
        Challenge::Daily(_) => (tr!("challenge-daily"), is_marked),
    });
    setting_row(tr!("setup-threat"), segments(labels, chosen), action)
}
