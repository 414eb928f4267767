//! Another mode's scene, as one stage of an expedition.

use glam::Vec2;
use gobsmack_gameplay::Seat;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::expedition::{Journey, STAGES};
use gobsmack_protocol::{Malformed, Mode};
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_storage::{RunProgress, Settings};
use gobsmack_ui::widgets::{heading, icon, strip};
use gobsmack_ui::{Tone, Ui};

use crate::camera::Camera;
use crate::hud::Hud;
use crate::menu_figure;
use crate::results::Story;
use crate::scene::{CareerNews, Entry, FrameCounts, InputStates, Layer, Scene, SceneStatus};
use crate::wording::challenge_mark;

pub struct StageScene {
    pub journey: Journey,
    pub mode: Mode,
    pub scene: Box<dyn Scene>,
}

impl Scene for StageScene {
    fn controls(&self) -> Option<Mode> {
        // An expedition's own controls are those of its warren.
        Some(self.mode).filter(|mode| *mode != Mode::Warren)
    }

    fn hud(&self, session: &Session) -> Hud<'_> {
        let mut hud = self.scene.hud(session);
        let stage = match self.journey.is_won() {
            true => tr!("expedition-beyond"),
            false => tr!("expedition-stage-of", number = self.journey.number(), count = STAGES),
        };
        let banner = (self.journey.has_banner && !self.journey.is_won())
            .then(|| icon("banner_icon", 62, 22.0));
        let challenge = challenge_mark(self.journey.challenge)
            .map(|name| heading(name, 15).tone(Tone::Accent).one_line());
        hud.right.push(strip(banner).child(heading(stage, 15).one_line()).with(challenge).gap(6.0));
        hud
    }

    /// A stage that is lost leads to the banner or to the results, and has none of its own.
    fn status(&self) -> SceneStatus {
        SceneStatus { over: false, ..self.scene.status() }
    }

    fn progress(&self, session: &Session) -> RunProgress<'_> {
        self.scene.progress(session).within(&self.journey)
    }

    fn summary(&self) -> String {
        tr!("expedition-summary", number = self.journey.number(), doing = self.scene.summary())
    }

    fn event(&mut self, event: &Event, seat: Option<Seat>, session: &mut Session, ui: &mut Ui) {
        self.scene.event(event, seat, session, ui);
    }

    fn predict(
        &mut self,
        session: &mut Session,
        inputs: &mut InputStates,
        ui: &Ui,
    ) -> Result<(), Malformed> {
        self.scene.predict(session, inputs, ui)
    }

    fn animate(
        &mut self,
        session: &mut Session,
        inputs: &InputStates,
        settings: &Settings,
        career: &CareerNews,
        ui: &mut Ui,
    ) {
        self.scene.animate(session, inputs, settings, career, ui);
        // The ending and the results are drawn over it.
        let is_last = usize::from(self.journey.number()) == STAGES;
        if is_last || self.scene.status().over {
            menu_figure::prefetch_landscape(&mut ui.painter);
        }
    }

    fn draw(&self, layer: Layer, session: &Session, painter: &mut Painter) {
        self.scene.draw(layer, session, painter);
    }

    fn draw_choices(&mut self, session: &Session, ui: &mut Ui) {
        self.scene.draw_choices(session, ui);
    }

    fn story(&self) -> Story {
        self.scene.story()
    }

    fn start_autoplay(&mut self, seed: u64) {
        self.scene.start_autoplay(seed);
    }

    fn is_asking(&self, seat: Seat) -> bool {
        self.scene.is_asking(seat)
    }

    fn camera(&mut self) -> &mut Camera {
        self.scene.camera()
    }

    fn overhead(&self, seat: Seat) -> Option<Vec2> {
        self.scene.overhead(seat)
    }

    fn count_heading(&self) -> String {
        self.scene.count_heading()
    }

    fn entries(&self) -> Vec<Entry> {
        self.scene.entries()
    }

    fn counts(&self) -> FrameCounts {
        self.scene.counts()
    }
}
