//! A client of a battle, played by a bot or by keys.

use gobsmack_bots::Skill;
use gobsmack_bots::battle::Brain;
use gobsmack_gameplay::battle::{Hero, Kit};
use gobsmack_gameplay::{Controls, Predicted, Vector};
use gobsmack_protocol::battle::Status;
use gobsmack_protocol::{Welcome, decode};
use gobsmack_session::Session;
use gobsmack_session::battle::{Cue, Game, Own};

use crate::referee::ViewRecorder;
use crate::{Client, Exploit, Player, RoomHarness, TestMode};

pub enum InputSource<B> {
    Bot(Box<Brain>),
    /// A bot whose movement or firing is overridden by an exploit.
    Exploit(Box<Brain>, Exploit<B>),
    Keys(Controls),
}

impl<B: TestMode> InputSource<B> {
    pub fn bot(seed: u64) -> Self {
        InputSource::Bot(Box::new(Brain::new(Skill::Regular, seed)))
    }

    /// Has a bot keep near a place.
    pub fn with_post(mut self, post: Option<Vector>) -> Self {
        if let InputSource::Bot(brain) = &mut self {
            brain.post = post;
        }
        self
    }

    pub fn idle() -> Self {
        InputSource::Keys(Controls::default())
    }

    /// Plays one frame, as the window does.
    pub(crate) fn frame(
        &mut self,
        game: &mut Game<B>,
        session: &mut Session,
        mut on_tick: impl FnMut(&Game<B>, &Own<B>, Controls),
    ) -> Vec<Cue> {
        let cues = game.advance(session, |game, own| {
            let controls = match self {
                InputSource::Bot(brain) => brain.controls(game, own),
                InputSource::Exploit(brain, exploit) => {
                    exploit.apply(brain.controls(game, own), game, own)
                }
                InputSource::Keys(held) => *held,
            };
            on_tick(game, own, controls);
            controls
        });
        if let InputSource::Bot(brain) | InputSource::Exploit(brain, _) = self {
            brain.pick_cards(game, session);
        }
        session.set_viewport(game.standard_screen());
        cues.expect("the server is honest")
    }
}

pub struct BattlePlayer<B: TestMode> {
    pub game: Game<B>,
    pub input_source: InputSource<B>,
    /// Everything cued since this was last emptied.
    pub cues: Vec<Cue>,
    /// The height at which each frame drew a hero on keys, since this was last emptied.
    pub drawn_heights: Vec<f32>,
    pub(crate) recorder: Option<ViewRecorder>,
}

impl<B: TestMode> BattlePlayer<B> {
    pub(crate) fn new(welcome: &Welcome, input_source: InputSource<B>) -> Self {
        BattlePlayer {
            game: Game::new(welcome).expect("the server is honest"),
            input_source,
            cues: Vec::new(),
            drawn_heights: Vec::new(),
            recorder: None,
        }
    }

    /// The hero as this client predicts it.
    pub fn hero(&self) -> &Hero<B> {
        self.game.own()[0].prediction.hero()
    }

    pub fn corrections(&self) -> u64 {
        self.game.own().iter().map(|own| own.prediction.corrections()).sum()
    }
}

impl<B: TestMode> Player for BattlePlayer<B> {
    fn frame(&mut self, session: &mut Session) {
        let watch = |game: &Game<B>, own: &Own<B>, controls| {
            if let Some(recorder) = &mut self.recorder {
                recorder.record(game, own, controls);
            }
        };
        self.cues.extend(self.input_source.frame(&mut self.game, session, watch));
        if let (InputSource::Keys(held), [own]) = (&self.input_source, self.game.own()) {
            let fraction = session.tick_fraction();
            let arena = &self.game.stage().arena;
            self.drawn_heights.push(own.prediction.extrapolate(*held, fraction, arena).1.y);
        }
    }
}

impl<B: TestMode> RoomHarness<BattlePlayer<B>> {
    pub fn join(&mut self, input_source: InputSource<B>) -> &mut Client<BattlePlayer<B>> {
        self.join_as(Kit::default(), input_source)
    }

    /// Seats a party, with each kit in turn.
    pub fn fill(&mut self, input_sources: impl Iterator<Item = InputSource<B>>) {
        for (input_source, kit) in input_sources.zip(Kit::ALL.into_iter().cycle()) {
            self.join_as(kit, input_source);
        }
    }

    pub fn join_as(
        &mut self,
        kit: Kit,
        input_source: InputSource<B>,
    ) -> &mut Client<BattlePlayer<B>> {
        self.seat(kit.index(), |welcome| BattlePlayer::new(welcome, input_source))
    }

    /// The status as the server has it.
    pub fn status(&mut self) -> Status {
        let world = self.room.world();
        Status::decode(&world.status, &world.reliable).expect("the room plays a battle")
    }

    /// A client's hero as the server has it.
    pub fn hero(&self, index: usize) -> Hero<B> {
        decode(&self.room.rules().hero(self.clients[index].seat()))
            .expect("the room plays this mode")
    }

    /// Whether a client's hero is where the server has it.
    pub fn agrees(&self, index: usize) -> bool {
        self.hero(index).position() == self.clients[index].hero().position()
    }
}
