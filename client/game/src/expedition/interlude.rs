//! The scene between an expedition's stages. It casts the votes, and shows the map, the ending or the results.

use std::cmp::Reverse;

use anyhow::Result;
use glam::Vec2;
use gobsmack_bots::expedition::vote;
use gobsmack_gameplay::Seat;
use gobsmack_input::{Event, Glyphs, Key, Source};
use gobsmack_locale::{Message, grouped, tr};
use gobsmack_protocol::expedition::{Interlude, Journey, MAX_WAYS, Member, Party};
use gobsmack_protocol::{ClientMessage, Malformed};
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_session::expedition::follow_interlude;
use gobsmack_sound::{Effect, Music};
use gobsmack_storage::{RunProgress, Settings};
use gobsmack_ui::{Ui, View};

use super::ending::{self, Fireworks};
use super::{map, results};
use crate::builds::Holdings;
use crate::camera::Camera;
use crate::hud::Hud;
use crate::menu_figure;
use crate::modes::mode_info;
use crate::results::Story;
use crate::scene::{CareerNews, Entry, InputStates, Layer, Scene, SceneStatus};

/// Seconds. A key that was meant for the fight must cast no vote.
const LISTENS_AFTER: f32 = 0.6;
/// Autoplay lets whoever is watching read it first.
const AUTOPLAY_WAITS: f32 = 3.0;
/// The last stage's music has faded by now, so the next one's is never a third in memory.
const PREFETCHES_MUSIC_AFTER: f32 = 2.0;
const KEYS: [Key; MAX_WAYS] = [Key::NUM_1, Key::NUM_2, Key::NUM_3];

pub struct InterludeScene {
    journey: Journey,
    interlude: Interlude,
    /// The stage that each way on the map leads to.
    previews: Vec<Vec<u8>>,
    party: Option<Party>,
    view: View<u8>,
    /// Autoplay's, until it is cast.
    automatic_vote: Option<u8>,
    fireworks: Fireworks,
    camera: Camera,
    time: f32,
}

/// What the map and the ending are drawn from.
pub struct Vote<'a> {
    pub journey: &'a Journey,
    pub party: &'a Party,
    pub session: &'a Session,
    pub glyphs: Glyphs,
    /// The option that has the focus.
    pub focus: u8,
}

impl InterludeScene {
    pub fn new(
        journey: Journey,
        interlude: Interlude,
        previews: Vec<Vec<u8>>,
        painter: &mut Painter,
    ) -> Result<Self> {
        Ok(InterludeScene {
            journey,
            interlude,
            previews,
            party: None,
            view: View::default(),
            automatic_vote: None,
            fireworks: Fireworks::new(painter)?,
            camera: Camera::default(),
            time: 0.0,
        })
    }

    fn is_over(&self) -> bool {
        matches!(self.interlude, Interlude::Results(_))
    }

    fn members(&self) -> impl Iterator<Item = &Member> {
        self.party.iter().flat_map(|party| &party.members)
    }

    /// The way with the most votes comes first, or else the one in focus, as not all may fit.
    fn prefetch_ways(&self, ui: &mut Ui) {
        let mut ways: Vec<_> = (0..).zip(self.journey.ways().iter().zip(&self.previews)).collect();
        ways.sort_by_key(|(option, _)| {
            let votes = self.members().filter(|member| member.vote == Some(*option)).count();
            Reverse((votes, self.view.focus() == Some(option)))
        });
        for (rank, (_, (way, preview))) in ways.into_iter().enumerate() {
            ui.painter.attempt(|painter| {
                let music = (mode_info(way.mode).prefetch)(preview, painter)?;
                if rank == 0 && self.time >= PREFETCHES_MUSIC_AFTER {
                    ui.speaker.prefetch_music(music);
                }
                Ok(())
            });
        }
    }

    fn score(&self) -> u32 {
        self.party.as_ref().map_or(0, Party::score)
    }
}

impl Scene for InterludeScene {
    fn event(&mut self, event: &Event, seat: Option<Seat>, session: &mut Session, ui: &mut Ui) {
        let Some(seat) = seat.filter(|_| self.view.age() >= LISTENS_AFTER) else { return };
        let mut options = 0..self.interlude.options(&self.journey);
        let numbered =
            options.find(|option| event.pressed() == Some(Source::Key(KEYS[usize::from(*option)])));
        if let Some(option) = numbered.or_else(|| self.view.choice(event, ui)) {
            self.view.set_focus(option);
            ui.speaker.play(Effect::Upgrade);
            session.send(ClientMessage::Choose(seat, option.into()));
        }
    }

    fn predict(
        &mut self,
        session: &mut Session,
        _: &mut InputStates,
        _: &Ui,
    ) -> Result<(), Malformed> {
        if let Some(&seat) = session.welcome().seats.first()
            && let Some(option) = self.automatic_vote.take_if(|_| self.view.age() >= AUTOPLAY_WAITS)
        {
            self.view.set_focus(option);
            session.send(ClientMessage::Choose(seat, option.into()));
        }
        follow_interlude(&mut self.party, session)
    }

    fn animate(
        &mut self,
        _: &mut Session,
        _: &InputStates,
        _: &Settings,
        _: &CareerNews,
        ui: &mut Ui,
    ) {
        self.time += ui.dt;
        self.prefetch_ways(ui);
        if self.journey.is_won() {
            self.fireworks.advance(self.time, &mut self.camera, ui);
        }
    }

    fn draw(&self, layer: Layer, _: &Session, painter: &mut Painter) {
        if !matches!(layer, Layer::World) {
            return;
        }
        match self.interlude {
            Interlude::Map | Interlude::Retry => map::draw_table(painter),
            Interlude::Ending | Interlude::Results(_) => {
                painter.attempt(|painter| menu_figure::landscape(painter, 0.0));
                self.fireworks.draw(painter, &self.camera);
            }
        }
    }

    fn hud(&self, _: &Session) -> Hud<'_> {
        Hud::default()
    }

    fn draw_choices(&mut self, session: &Session, ui: &mut Ui) {
        let Some(party) = &self.party else { return };
        let focus = self.view.focus().copied().unwrap_or(0);
        let vote =
            Vote { journey: &self.journey, party, session, glyphs: ui.devices.glyphs(), focus };
        let page = match self.interlude {
            Interlude::Map => map::page(&vote, false),
            Interlude::Retry => map::page(&vote, true),
            Interlude::Ending => ending::page(&vote),
            Interlude::Results(_) => return,
        };
        self.view.draw(ui, page);
    }

    fn story(&self) -> Story {
        let defeat =
            if let Interlude::Results(defeat) = &self.interlude { defeat.as_ref() } else { None };
        results::story(&self.journey, &self.party.clone().unwrap_or_default(), defeat)
    }

    fn start_autoplay(&mut self, seed: u64) {
        self.automatic_vote = vote(&self.interlude, &self.journey, seed);
    }

    fn status(&self) -> SceneStatus {
        SceneStatus {
            ready: self.party.is_some(),
            over: self.is_over(),
            needs_count_in: false,
            music: Music::Menu,
            danger: 0.0,
            corrections: 0,
            omen: None,
        }
    }

    fn progress(&self, session: &Session) -> RunProgress<'_> {
        let seats = session.welcome().seats.iter().copied();
        let nobody = Party::default();
        let party = self.party.as_ref().unwrap_or(&nobody);
        RunProgress::of_interlude(&self.journey, &self.interlude, party, seats)
    }

    fn is_asking(&self, _: Seat) -> bool {
        !self.is_over()
    }

    fn camera(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn overhead(&self, _: Seat) -> Option<Vec2> {
        None
    }

    fn count_heading(&self) -> String {
        tr!("battle-kills")
    }

    fn entries(&self) -> Vec<Entry> {
        let entry = |&Member { standing, build, gold, dealt, .. }: &Member| Entry {
            seat: standing.seat,
            holdings: Some(Holdings { build, gold, dealt }),
            score: standing.score,
            count: standing.kills(),
            away: standing.away,
            down: false,
            activity: Message("battle-choosing"),
        };
        self.members().map(entry).collect()
    }

    fn summary(&self) -> String {
        let doing = match self.interlude {
            Interlude::Map => tr!("expedition-summary.map"),
            Interlude::Retry => tr!("expedition-summary.retry"),
            Interlude::Ending => tr!("expedition-summary.ending"),
            Interlude::Results(_) => {
                tr!("expedition-summary.results", score = grouped(self.score()))
            }
        };
        tr!("expedition-summary", number = self.journey.number(), doing = doing)
    }
}
